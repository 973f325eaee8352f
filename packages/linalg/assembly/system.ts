/** Whether products can go to a system BLAS. */
export declare function hasSystem(): bool;

/** Hands a product to the system's BLAS. Returns false where there is none. */
export declare function systemGemm(
  bytesPerValue: i32,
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
): bool;
