import type { Scratch } from "./backend/scratch";
import { type MatrixLike, toMatrix } from "./input";
import type { Matrix } from "./matrix";

/** Mirrored entries may differ by this much of the largest entry, since rounding leaves few matrices symmetric. */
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
  const tolerance = ASYMMETRY * scratch.kernels.largestMagnitude(n * n, original);
  scratch.top = original;
  const target = scratch.view(address, order * order);
  for (let i = 0; i < n; i++) {
    for (let j = i; j < n; j++) {
      const above = data[i * n + j];
      const below = data[j * n + i];
      if (Math.abs(above - below) > tolerance) {
        throw new RangeError(`A must be symmetric, but A[${i}][${j}] is ${above} and A[${j}][${i}] is ${below}`);
      }
      target[i * order + j] = target[j * order + i] = above + (below - above) / 2;
    }
  }
  for (let i = n; i < order; i++) target[i * order + i] = 1;
  return address;
}
