import type { Scratch } from "./backend/scratch";
import { type MatrixLike, toMatrix } from "./input";
import type { Matrix } from "./matrix";

/** Mirrored entries may differ by this much of their rows' largest entries, since rounding leaves few matrices symmetric. */
const ASYMMETRY = 1e-8;

export function toSquare(input: MatrixLike, name: string): Matrix {
  const matrix = toMatrix(input, name);
  if (matrix.rows === matrix.columns) return matrix;
  throw new RangeError(`${name} must be square, but it is ${matrix.rows} × ${matrix.columns}`);
}

/** Copies (A + Aᵀ) / 2 into a square of side `order`, padded with the identity. Refuses an A that is not symmetric. */
export function putSymmetric(scratch: Scratch, { rows: n, data }: Matrix, order = n): number {
  const address = scratch.allocateZeros(order * order);
  const original = scratch.put(data);
  const bad = scratch.kernels.symmetrize(n, original, ASYMMETRY, address, order, scratch.allocate(n));
  scratch.top = original;
  if (bad >= 0) {
    const [i, j] = [Math.floor(bad / n), bad % n];
    throw new RangeError(
      `A must be symmetric, but A[${i}][${j}] is ${data[bad]} and A[${j}][${i}] is ${data[j * n + i]}`,
    );
  }
  for (let i = n; i < order; i++) scratch.values[address / 8 + i * order + i] = 1;
  return address;
}
