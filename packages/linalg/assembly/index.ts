import { gemm } from "./gemm";

export { copyBlock, normalize, scale, scaleInto } from "./array";
export { addUpperGram, cholesky } from "./cholesky";
export { measureOffsets, shiftColumns } from "./columns";
export { eigh } from "./eigh";
export { applyReflectors } from "./householder";
export { lq, pivotedLq } from "./lq";
export { lu } from "./lu";
export { normalizeColumns, normalizeRowLengths, normalizeRows, symmetrize } from "./prepare";
export { columnSquares } from "./squares";
export { invertLower, substitute } from "./substitute";
export { svd } from "./svd";
export { forwardSubstitute } from "./triangular";

/** The first address that the kernels leave to their caller. */
export const heapBase = __heap_base;

export function dgemm(
  transposeA: bool,
  transposeB: bool,
  m: i32,
  n: i32,
  k: i32,
  alpha: f64,
  a: usize,
  lda: i32,
  b: usize,
  ldb: i32,
  accumulate: bool,
  c: usize,
  ldc: i32,
): void {
  gemm<f64>(transposeA, transposeB, m, n, k, alpha, a, lda, b, ldb, accumulate, c, ldc);
}
