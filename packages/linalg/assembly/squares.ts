import { clear } from "./array";
import { entry } from "./triangular";
import { addProduct } from "./vector";

/** Adds the squares down four rows to `sums`. */
export function addColumnSquares(columns: i32, strip: usize, ld: i32, sums: usize): void {
  const stride = (ld as usize) * 8;
  for (const end = sums + 8 * (columns as usize); sums < end; sums += 16, strip += 16) {
    const a = v128.load(strip);
    const b = v128.load(strip + stride);
    const c = v128.load(strip + 2 * stride);
    const d = v128.load(strip + 3 * stride);
    const upper = addProduct<f64>(addProduct<f64>(v128.load(sums), a, a), b, b);
    v128.store(sums, addProduct<f64>(addProduct<f64>(upper, c, c), d, d));
  }
}

/** The sum of squares down each column, for sides that are multiples of four. */
export function columnSquares(rows: i32, columns: i32, a: usize, sums: usize): void {
  clear(columns, sums);
  for (let i = 0; i < rows; i += 4) addColumnSquares(columns, entry(a, columns, i, 0), columns, sums);
}
