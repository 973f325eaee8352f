import { withScratch } from "./backend/scratch";
import type { MatrixLike } from "./input";
import type { Matrix } from "./matrix";
import { putSymmetric, toSquare } from "./square";

/** A = V diag(values) Vᵀ. */
export interface Eigendecomposition {
  /** In ascending order. */
  readonly values: Float64Array;
  /** V, whose orthonormal columns are the eigenvectors. */
  readonly vectors: Matrix;
}

/** The eigenvalues and eigenvectors of a symmetric matrix. */
export function eigh(a: MatrixLike): Eigendecomposition {
  const matrix = toSquare(a, "A");
  const n = matrix.rows;
  return withScratch({ multiplications: n ** 3, values: 5 * n * (n + 4) }, (scratch) => {
    const { kernels } = scratch;
    const vectors = putSymmetric(scratch, matrix);
    const values = scratch.allocate(n);
    const unit = kernels.normalize(n * n, vectors);
    scratch.routines.eigh(n, vectors, values);
    kernels.scale(n, unit, values);
    return { values: scratch.take(values, n), vectors: scratch.takeTransposed(vectors, n, n) };
  });
}
