import { withScratch } from "./backend/scratch";
import { type MatrixLike, toMatrix } from "./input";
import type { Matrix } from "./matrix";

/** A = U diag(singularValues) Vᵀ, for an M × N matrix and K = min(M, N). */
export interface Svd {
  /** M × K, with orthonormal columns. */
  readonly u: Matrix;
  /** K values, in descending order. */
  readonly singularValues: Float64Array;
  /** K × N, with orthonormal rows. */
  readonly vt: Matrix;
}

/** The thin singular value decomposition. */
export function svd(a: MatrixLike): Svd {
  const matrix = toMatrix(a, "A");
  // The kernels take a wide matrix, so a tall one is transposed.
  const tall = matrix.rows > matrix.columns;
  const [m, n] = tall ? [matrix.columns, matrix.rows] : [matrix.rows, matrix.columns];
  return withScratch({ multiplications: m * m * n, values: 2 * m * n + 7 * m * m + 4 * n }, (scratch) => {
    const { kernels } = scratch;
    const left = scratch.allocate(m * m);
    const values = scratch.allocate(m);
    const wide = tall ? scratch.putTransposed(matrix) : scratch.put(matrix.data);
    const right = scratch.allocate(m * n);
    const unit = kernels.normalize(m * n, wide);
    scratch.routines.svd(m, n, wide, left, values, right);
    kernels.scale(m, unit, values);
    const singularValues = scratch.take(values, m);
    if (!tall) return { u: scratch.takeMatrix(left, m, m), singularValues, vt: scratch.takeMatrix(right, m, n) };
    kernels.copyBlock(n, m, right, 1, n, wide, m);
    return { u: scratch.takeMatrix(wide, n, m), singularValues, vt: scratch.takeTransposed(left, m, m) };
  });
}
