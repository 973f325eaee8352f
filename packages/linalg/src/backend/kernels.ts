/** The exports of assembly/index.ts, which documents them. Addresses are in bytes, leading dimensions in values. */
export interface Kernels {
  dgemm(
    transposeA: boolean,
    transposeB: boolean,
    m: number,
    n: number,
    k: number,
    alpha: number,
    a: number,
    lda: number,
    b: number,
    ldb: number,
    accumulate: boolean,
    c: number,
    ldc: number,
  ): void;
  cholesky(n: number, h: number, ld: number): number;
  forwardSubstitute(n: number, columns: number, u: number, ldu: number, b: number, ldb: number): void;
  invertTransposed(n: number, u: number, ldu: number, w: number, ldw: number): void;
}
