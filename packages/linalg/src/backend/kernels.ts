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
  normalize(n: number, x: number): number;
  scale(n: number, factor: number, x: number): void;
  normalizeRows(m: number, n: number, a: number, units: number): void;
  normalizeRowLengths(m: number, n: number, a: number, units: number): void;
  normalizeColumns(m: number, n: number, a: number, units: number): void;
  symmetrize(n: number, a: number, tolerance: number, s: number, lds: number, roots: number): number;
  applyReflectors(
    backward: boolean,
    count: number,
    n: number,
    v: number,
    ldv: number,
    taus: number,
    rows: number,
    c: number,
    ldc: number,
  ): void;
  lq(m: number, n: number, a: number, taus: number, l: number): void;
  pivotedLq(
    m: number,
    n: number,
    a: number,
    tolerance: number,
    taus: number,
    l: number,
    rows: number,
    columns: number,
  ): number;
  lu(n: number, a: number, pivots: number): void;
  invertLower(n: number, l: number, w: number): void;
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
  measureOffsets(
    rows: number,
    columns: number,
    a: number,
    origins: number,
    share: number,
    sums: number,
    ranges: number,
  ): void;
  shiftColumns(
    rows: number,
    columns: number,
    a: number,
    origins: number,
    shifts: number,
    gains: number,
    target: number,
    ld: number,
  ): void;
  scaleInto(n: number, factor: number, source: number, target: number): void;
  columnSquares(rows: number, columns: number, a: number, sums: number): void;
  forwardSubstitute(n: number, columns: number, u: number, ldu: number, b: number, ldb: number): void;
  cholesky(n: number, h: number, ld: number): number;
}

/** The tiled kernels take sides that are multiples of four. */
export function padded(side: number): number {
  return 4 * Math.ceil(side / 4);
}
