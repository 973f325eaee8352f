// Passes over a block of rows, with a value for each column. With an odd number of columns they touch one value more
// in each row and each array.
import { at } from "./array";

/** Adds `share` times each column's offsets from `origins` to `sums`, and keeps the largest offsets in `ranges`. */
export function measureOffsets(
  rows: i32,
  columns: i32,
  a: usize,
  origins: usize,
  share: f64,
  sums: usize,
  ranges: usize,
): void {
  const bytes = (columns as usize) << 3;
  const factor = f64x2.splat(share);
  for (const end = at(a, rows * columns); a < end; a += bytes) {
    for (let j: usize = 0; j < bytes; j += 16) {
      const offset = f64x2.sub(v128.load(a + j), v128.load(origins + j));
      v128.store(sums + j, f64x2.add(v128.load(sums + j), f64x2.mul(offset, factor)));
      v128.store(ranges + j, f64x2.pmax(v128.load(ranges + j), f64x2.abs(offset)));
    }
  }
}

/** Writes (A − origins − shifts) × gains to `target`. */
export function shiftColumns(
  rows: i32,
  columns: i32,
  a: usize,
  origins: usize,
  shifts: usize,
  gains: usize,
  target: usize,
  ld: i32,
): void {
  const bytes = (columns as usize) << 3;
  for (const end = at(a, rows * columns); a < end; a += bytes, target += (ld as usize) << 3) {
    for (let j: usize = 0; j < bytes; j += 16) {
      const offset = f64x2.sub(v128.load(a + j), v128.load(origins + j));
      v128.store(target + j, f64x2.mul(f64x2.sub(offset, v128.load(shifts + j)), v128.load(gains + j)));
    }
  }
}
