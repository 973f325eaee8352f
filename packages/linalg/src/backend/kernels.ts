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
  copyBlock(
    rows: number,
    columns: number,
    source: number,
    rowStep: number,
    columnStep: number,
    target: number,
    ld: number,
  ): void;
  largestMagnitude(n: number, x: number): number;
  normalize(n: number, x: number): number;
  scale(n: number, factor: number, x: number): void;
  addUpperGram(n: number, depth: number, alpha: number, a: number, lda: number, c: number, ldc: number): void;
  eigh(n: number, a: number, values: number): void;
  svd(m: number, n: number, a: number, u: number, values: number, vt: number): void;
  substitute(
    lower: boolean,
    transposed: boolean,
    unitDiagonal: boolean,
    n: number,
    t: number,
    ldt: number,
    columns: number,
    b: number,
    ldb: number,
  ): void;
  cholesky(n: number, h: number, ld: number): number;
  forwardSubstitute(n: number, columns: number, u: number, ldu: number, b: number, ldb: number): void;
  invertTransposed(n: number, u: number, ldu: number, w: number, ldw: number): void;
}
