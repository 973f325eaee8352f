// A right factor that serves many products is packed once, into panels: `width` columns each, one row after another.
import { blocked, gemm } from "./gemm";
import { pack } from "./pack";
import { TILE_BYTES } from "./tile";
import { addProduct } from "./vector";

/** Up to this many multiplications, OpenBLAS's kernels for AVX-512 read the factors in place. */
const IN_PLACE = 1_000_000;
const ROW_BYTES: usize = 64;
const edgeRow = memory.data(ROW_BYTES as i32, 64);

/** Packs op(B), which is k × n. The last panel is filled up with zeros. */
export function packPanels<T>(transposeB: bool, k: i32, n: i32, b: usize, width: i32, panels: usize): void {
  const bColumn = ((transposeB ? k : 1) as usize) * sizeof<T>();
  const bDepth = ((transposeB ? 1 : n) as usize) * sizeof<T>();
  for (let j = 0; j < n; j += width) {
    pack<T>(k, min(width, n - j), width, b + j * bColumn, bColumn, bDepth, panels + j * k * sizeof<T>());
  }
}

/** C = A B, for an m × k matrix A and panels of `TILE_BYTES`. */
export function multiplyPanels<T>(m: i32, n: i32, k: i32, a: usize, panels: usize, c: usize): void {
  const size = sizeof<T>();
  blocked<T>(m, n, k, 1, a, k * size, size, panels, size, TILE_BYTES, true, false, c, n * size);
}

/** The same for too few rows to fill a tile, and panels of `ROW_BYTES`. */
export function multiplyRows<T>(m: i32, n: i32, k: i32, a: usize, panels: usize, c: usize): void {
  const size = sizeof<T>();
  const bytes = (n as usize) * size;
  for (; m > 0; m--, a += k * size, c += bytes) {
    let at: usize = 0;
    for (; at + ROW_BYTES <= bytes; at += ROW_BYTES) rowByPanel<T>(k, a, panels + at * k, c + at);
    if (at === bytes) continue;
    rowByPanel<T>(k, a, panels + at * k, edgeRow);
    memory.copy(c + at, edgeRow, bytes - at);
  }
}

/** The same for panels of any width, as products that are small enough for a system BLAS to read in place. */
export function multiplyBlocks<T>(m: i32, n: i32, k: i32, a: usize, panels: usize, width: i32, c: usize): void {
  const size = sizeof<T>();
  const depth = width >= n ? k : max(IN_PLACE / m / width, 1);
  for (let j = 0; j < n; j += width, panels += k * width * size, c += width * size) {
    const columns = min(width, n - j);
    for (let start = 0; start < k; start += depth) {
      const block = panels + start * width * size;
      gemm<T>(false, false, m, columns, min(depth, k - start), 1, a + start * size, k, block, width, start > 0, c, n);
    }
  }
}

/** It reads the panel in one stream, and needs no sum across lanes. */
function rowByPanel<T>(k: i32, x: usize, panel: usize, y: usize): void {
  let first = i32x4.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  for (const end = x + k * sizeof<T>(); x < end; x += sizeof<T>(), panel += ROW_BYTES) {
    const factor = v128.load_splat<T>(x);
    first = addProduct<T>(first, factor, v128.load(panel));
    second = addProduct<T>(second, factor, v128.load(panel, 16));
    third = addProduct<T>(third, factor, v128.load(panel, 32));
    fourth = addProduct<T>(fourth, factor, v128.load(panel, 48));
  }
  v128.store(y, first);
  v128.store(y, second, 16);
  v128.store(y, third, 32);
  v128.store(y, fourth, 48);
}
