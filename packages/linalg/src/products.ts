import { withScratch } from "./backend/scratch";
import { expectOptions } from "./expect";
import { type MatrixLike, toMatrix, toVector, type VectorLike } from "./input";
import { type Matrix, tabulate } from "./matrix";

export interface ProductOptions {
  readonly transposeA?: boolean;
  readonly transposeB?: boolean;
}

/** The product A B, or with either factor transposed. */
export function multiply(a: MatrixLike, b: MatrixLike, options: ProductOptions = {}): Matrix {
  expectOptions(options, "multiply", ["transposeA", "transposeB"]);
  const left = toMatrix(a, "A");
  return product(left, b === a ? left : toMatrix(b, "B"), options);
}

/** The same, for matrices whose values are known to be finite. */
export function product(
  left: Matrix,
  right: Matrix,
  { transposeA = false, transposeB = false }: ProductOptions = {},
): Matrix {
  const [rows, depth] = transposeA ? [left.columns, left.rows] : [left.rows, left.columns];
  const [rightDepth, columns] = transposeB ? [right.columns, right.rows] : [right.rows, right.columns];
  if (depth !== rightDepth) {
    throw new RangeError(`Cannot multiply ${rows} × ${depth} by ${rightDepth} × ${columns}: the inner sizes differ`);
  }
  return withScratch({ multiplications: rows * columns * depth }, (scratch) => {
    const c = scratch.allocate(rows * columns);
    const x = scratch.put(left.data);
    const y = right === left ? x : scratch.put(right.data);
    const { dgemm } = scratch.kernels;
    dgemm(transposeA, transposeB, rows, columns, depth, 1, x, left.columns, y, right.columns, false, c, columns);
    return { rows, columns, data: scratch.take(c, rows * columns) };
  });
}

/** The product A x, or Aᵀ x. */
export function multiplyVector(
  a: MatrixLike,
  x: VectorLike,
  options: Omit<ProductOptions, "transposeB"> = {},
): Float64Array {
  expectOptions(options, "multiplyVector", ["transposeA"]);
  const data = toVector(x, "x");
  return multiply(a, { rows: data.length, columns: 1, data }, options).data;
}

export function transpose(a: MatrixLike): Matrix {
  const { rows, columns, data } = toMatrix(a, "A");
  return tabulate(columns, rows, (i, j) => data[j * columns + i]);
}

/** The inner product of two arrays of one length, which is not checked. */
export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
