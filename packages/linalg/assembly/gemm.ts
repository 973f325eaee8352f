import { gemv, gemvTransposed } from "./gemv";
import { pack } from "./pack";
import { systemGemm } from "./system";
import { TILE_BYTES, TILE_ROWS, tile } from "./tile";

// A packed block of B (256 KiB) stays in the second-level cache, and a strip of A in the first.
const BLOCK_DEPTH = 256;
const BLOCK_TILES = 32;
const packedB = memory.data(BLOCK_DEPTH * BLOCK_TILES * (TILE_BYTES as i32), 64);
const packedA = memory.data(BLOCK_DEPTH * TILE_ROWS * 8, 64);
const edgeTile = memory.data(TILE_ROWS * (TILE_BYTES as i32), 64);

/** Below this many multiplications, reaching the system's BLAS costs more than it saves. */
const SYSTEM_THRESHOLD: f64 = 32_768;

export function isForSystem(m: i32, n: i32, k: i32): bool {
  return (m as f64) * (n as f64) * (k as f64) >= SYSTEM_THRESHOLD;
}

/** C = alpha op(A) op(B) (+ C), where op(A) is m × k and op(B) is k × n. All three are row-major. */
export function gemm<T>(
  transposeA: bool,
  transposeB: bool,
  m: i32,
  n: i32,
  k: i32,
  alpha: T,
  a: usize,
  lda: i32,
  b: usize,
  ldb: i32,
  accumulate: bool,
  c: usize,
  ldc: i32,
): void {
  if (isForSystem(m, n, k)) {
    const size = sizeof<T>() as i32;
    if (systemGemm(size, transposeA, transposeB, m, n, k, alpha as f64, a, lda, b, ldb, accumulate, c, ldc)) return;
  }
  const aRow = ((transposeA ? 1 : lda) as usize) * sizeof<T>();
  const aDepth = ((transposeA ? lda : 1) as usize) * sizeof<T>();
  const bColumn = ((transposeB ? ldb : 1) as usize) * sizeof<T>();
  const bDepth = ((transposeB ? 1 : ldb) as usize) * sizeof<T>();
  const cRow = (ldc as usize) * sizeof<T>();

  const fewRows = k === 0 || (m < TILE_ROWS && aDepth === sizeof<T>());
  const oneColumn = n === 1 && ldc === 1 && bDepth === sizeof<T>();
  if (!fewRows && !oneColumn) {
    blocked<T>(m, n, k, alpha, a, aRow, aDepth, b, bColumn, bDepth, false, accumulate, c, cRow);
  } else if (oneColumn) {
    if (!accumulate) memory.fill(c, 0, m * cRow);
    if (transposeA) gemvTransposed<T>(k, m, alpha, a, lda, b, c);
    else gemv<T>(m, k, alpha, a, lda, b, c);
  } else {
    for (; m > 0; m--, a += aRow, c += cRow) {
      if (!accumulate) memory.fill(c, 0, n * sizeof<T>());
      if (transposeB) gemv<T>(n, k, alpha, b, ldb, a, c);
      else gemvTransposed<T>(k, n, alpha, b, ldb, a, c);
    }
  }
}

/** Strides are in bytes. With `isPacked`, B is in panels of a tile's width already. */
export function blocked<T>(
  m: i32,
  n: i32,
  k: i32,
  alpha: T,
  a: usize,
  aRow: usize,
  aDepth: usize,
  b: usize,
  bColumn: usize,
  bDepth: usize,
  isPacked: bool,
  accumulate: bool,
  c: usize,
  cRow: usize,
): void {
  const width = (TILE_BYTES / sizeof<T>()) as i32;
  const aStep = TILE_ROWS * sizeof<T>();
  for (let first = 0; first < n; first += BLOCK_TILES * width) {
    const last = min(n, first + BLOCK_TILES * width);
    for (let start = 0; start < k; start += BLOCK_DEPTH) {
      const depth = min(BLOCK_DEPTH, k - start);
      const panelBytes = depth * TILE_BYTES;
      const add = accumulate || start > 0;
      if (!isPacked) {
        for (let j = first, panel = packedB; j < last; j += width, panel += panelBytes) {
          pack<T>(depth, min(width, n - j), width, b + j * bColumn + start * bDepth, bColumn, bDepth, panel);
        }
      }
      for (let i = 0; i < m; i += TILE_ROWS) {
        const rows = min(TILE_ROWS, m - i);
        pack<T>(depth, rows, TILE_ROWS, a + i * aRow + start * aDepth, aRow, aDepth, packedA);
        for (let j = first; j < last; j += width) {
          const offset = j * sizeof<T>();
          const panel = isPacked ? b + offset * k + start * TILE_BYTES : packedB + (j - first) * depth * sizeof<T>();
          const target = c + i * cRow + offset;
          if (rows === TILE_ROWS && j + width <= n) {
            tile<T>(depth, packedA, aStep, panel, TILE_BYTES, target, cRow, alpha, add);
          } else {
            tile<T>(depth, packedA, aStep, panel, TILE_BYTES, edgeTile, TILE_BYTES, alpha, false);
            storeEdge<T>(rows, min(width, n - j), target, cRow, add);
          }
        }
      }
    }
  }
}

function storeEdge<T>(rows: i32, columns: i32, c: usize, cRow: usize, accumulate: bool): void {
  for (let from = edgeTile; rows > 0; rows--, from += TILE_BYTES, c += cRow) {
    for (let at: usize = 0; at < (columns as usize) * sizeof<T>(); at += sizeof<T>()) {
      store<T>(c + at, accumulate ? load<T>(c + at) + load<T>(from + at) : load<T>(from + at));
    }
  }
}
