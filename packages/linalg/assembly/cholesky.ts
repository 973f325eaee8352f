import { gemm, isForSystem } from "./gemm";
import { hasSystem } from "./system";
import { TILE_ROWS, tile } from "./tile";
import { DIRECT_ORDER, eliminate, entry, forwardSubstitute, half, solveStrip } from "./triangular";

/**
 * Overwrites the upper triangle of H with U, where H = UᵀU. The order is a multiple of four, and what lies
 * below the diagonal is scratch. Returns 0, or the number (from 1) of the first pivot that is not positive.
 */
export function cholesky(n: i32, h: usize, ld: i32): i32 {
  if (n > DIRECT_ORDER) {
    const top = half(n);
    const side = entry(h, ld, 0, top);
    const corner = entry(h, ld, top, top);
    const failedAbove = cholesky(top, h, ld);
    if (failedAbove) return failedAbove;
    forwardSubstitute(top, n - top, h, ld, side, ld);
    addUpperGram(n - top, top, -1, side, ld, corner, ld);
    const failedBelow = cholesky(n - top, corner, ld);
    return failedBelow ? top + failedBelow : 0;
  }
  for (let i = 0; i < n; i += TILE_ROWS) {
    for (let j = i; j < n; j += TILE_ROWS) eliminate(0, i, j, h, ld, h, ld);
    const diagonal = entry(h, ld, i, i);
    const failed = factorTile(diagonal, ld);
    if (failed) return i + failed;
    solveStrip(n - i - TILE_ROWS, diagonal, ld, entry(h, ld, i, i + TILE_ROWS), ld);
  }
  return 0;
}

/** C += alpha AᵀA on C's upper triangle, for a depth × n matrix A. It may write below the diagonal too. */
export function addUpperGram(n: i32, depth: i32, alpha: f64, a: usize, lda: i32, c: usize, ldc: i32): void {
  if (n <= 32) {
    if (n % TILE_ROWS === 0 && !(isForSystem(n, n, depth) && hasSystem()))
      addUpperTiles(n, depth, alpha, a, lda, c, ldc);
    else gemm<f64>(true, false, n, n, depth, alpha, a, lda, a, lda, true, c, ldc);
    return;
  }
  const top = half(n);
  const right = entry(a, lda, 0, top);
  addUpperGram(top, depth, alpha, a, lda, c, ldc);
  gemm<f64>(true, false, top, n - top, depth, alpha, a, lda, right, lda, true, entry(c, ldc, 0, top), ldc);
  addUpperGram(n - top, depth, alpha, right, lda, entry(c, ldc, top, top), ldc);
}

/** A's rows are laid out as tiles read them, so nothing is packed. */
function addUpperTiles(n: i32, depth: i32, alpha: f64, a: usize, lda: i32, c: usize, ldc: i32): void {
  const step = (lda as usize) << 3;
  const stride = (ldc as usize) << 3;
  for (let first = 0; first < depth; first += DIRECT_ORDER) {
    const count = min(DIRECT_ORDER, depth - first);
    for (let i = 0; i < n; i += TILE_ROWS) {
      const left = entry(a, lda, first, i);
      for (let j = i; j < n; j += TILE_ROWS) {
        tile<f64>(count, left, step, entry(a, lda, first, j), step, entry(c, ldc, i, j), stride, alpha, true);
      }
    }
  }
}

function factorTile(h: usize, ld: i32): i32 {
  for (let i = 0; i < TILE_ROWS; i++) {
    const pivot = load<f64>(entry(h, ld, i, i));
    if (!(pivot > 0)) return i + 1;
    const root = sqrt(pivot);
    store<f64>(entry(h, ld, i, i), root);
    for (let j = i + 1; j < TILE_ROWS; j++) {
      const factor = load<f64>(entry(h, ld, i, j)) / root;
      store<f64>(entry(h, ld, i, j), factor);
      for (let k = i + 1; k <= j; k++) {
        const target = entry(h, ld, k, j);
        store<f64>(target, load<f64>(target) - load<f64>(entry(h, ld, i, k)) * factor);
      }
    }
  }
  return 0;
}
