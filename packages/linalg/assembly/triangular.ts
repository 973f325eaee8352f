// Row-major float64 matrices whose sides are multiples of four, so that tiles cover them exactly.
import { gemm } from "./gemm";
import { TILE_BYTES, TILE_ROWS, tile } from "./tile";

/** Up to this order, a triangle stays in the cache and is worked on in place, tile by tile. */
export const DIRECT_ORDER = 128;

export function padded(side: i32): i32 {
  return (side + 3) & ~3;
}

/** Where recursion cuts a triangle of order n. */
export function half(n: i32): i32 {
  return (n >> 3) << 2;
}

/** The address of entry (i, j). */
export function entry(matrix: usize, ld: i32, i: i32, j: i32): usize {
  return matrix + (((i * ld + j) as usize) << 3);
}

/** Overwrites B (n × columns) with U⁻ᵀ B, for an upper triangle U. */
export function forwardSubstitute(n: i32, columns: i32, u: usize, ldu: i32, b: usize, ldb: i32): void {
  if (n > DIRECT_ORDER) {
    const top = half(n);
    const bottom = entry(b, ldb, top, 0);
    forwardSubstitute(top, columns, u, ldu, b, ldb);
    gemm<f64>(true, false, n - top, columns, top, -1, entry(u, ldu, 0, top), ldu, b, ldb, true, bottom, ldb);
    forwardSubstitute(n - top, columns, entry(u, ldu, top, top), ldu, bottom, ldb);
    return;
  }
  for (let first = 0; first < columns; first += DIRECT_ORDER) {
    const width = min(DIRECT_ORDER, columns - first);
    for (let i = 0; i < n; i += TILE_ROWS) {
      for (let j = first; j < first + width; j += TILE_ROWS) eliminate(0, i, j, u, ldu, b, ldb);
      solveStrip(width, entry(u, ldu, i, i), ldu, entry(b, ldb, i, first), ldb);
    }
  }
}

/** Writes the lower triangle U⁻ᵀ to W, with zeros above its diagonal. */
export function invertTransposed(n: i32, u: usize, ldu: i32, w: usize, ldw: i32): void {
  for (let i = 0; i < n; i++) {
    memory.fill(entry(w, ldw, i, 0), 0, (n as usize) << 3);
    store<f64>(entry(w, ldw, i, i), 1);
  }
  substituteLower(n, u, ldu, w, ldw);
}

/** Forward substitution into a lower triangle, which skips its zeros. */
function substituteLower(n: i32, u: usize, ldu: i32, w: usize, ldw: i32): void {
  if (n > DIRECT_ORDER) {
    const top = half(n);
    const corner = entry(u, ldu, top, top);
    substituteLower(top, u, ldu, w, ldw);
    for (let j = 0; j < top; j += DIRECT_ORDER) {
      const width = min(DIRECT_ORDER, top - j);
      const source = entry(w, ldw, j, j);
      const target = entry(w, ldw, top, j);
      gemm<f64>(true, false, n - top, width, top - j, -1, entry(u, ldu, j, top), ldu, source, ldw, true, target, ldw);
    }
    forwardSubstitute(n - top, top, corner, ldu, entry(w, ldw, top, 0), ldw);
    substituteLower(n - top, corner, ldu, entry(w, ldw, top, top), ldw);
    return;
  }
  for (let i = 0; i < n; i += TILE_ROWS) {
    for (let j = 0; j < i; j += TILE_ROWS) eliminate(j, i, j, u, ldu, w, ldw);
    solveStrip(i + TILE_ROWS, entry(u, ldu, i, i), ldu, entry(w, ldw, i, 0), ldw);
  }
}

/** Subtracts from B's tile at (i, j) what its solved rows `first` to i − 1 contribute. */
export function eliminate(first: i32, i: i32, j: i32, u: usize, ldu: i32, b: usize, ldb: i32): void {
  const stride = (ldb as usize) << 3;
  const uStride = (ldu as usize) << 3;
  const solved = entry(b, ldb, first, j);
  tile<f64>(i - first, entry(u, ldu, first, i), uStride, solved, stride, entry(b, ldb, i, j), stride, -1, true);
}

/** Forward substitution of four rows by the 4 × 4 triangle at u. */
export function solveStrip(columns: i32, u: usize, ldu: i32, b: usize, ldb: i32): void {
  const u1 = entry(u, ldu, 1, 0);
  const u2 = entry(u, ldu, 2, 0);
  const inverse0 = f64x2.splat(1 / load<f64>(u));
  const inverse1 = f64x2.splat(1 / load<f64>(u1, 8));
  const inverse2 = f64x2.splat(1 / load<f64>(u2, 16));
  const inverse3 = f64x2.splat(1 / load<f64>(entry(u, ldu, 3, 3)));
  const u01 = v128.load_splat<f64>(u, 8);
  const u02 = v128.load_splat<f64>(u, 16);
  const u03 = v128.load_splat<f64>(u, 24);
  const u12 = v128.load_splat<f64>(u1, 16);
  const u13 = v128.load_splat<f64>(u1, 24);
  const u23 = v128.load_splat<f64>(u2, 24);
  const stride = (ldb as usize) << 3;
  for (const end = b + ((columns as usize) << 3); b < end; b += TILE_BYTES >> 1) {
    const x0 = f64x2.mul(v128.load(b), inverse0);
    const x1 = f64x2.mul(less(v128.load(b + stride), u01, x0), inverse1);
    const x2 = f64x2.mul(less(less(v128.load(b + 2 * stride), u02, x0), u12, x1), inverse2);
    const x3 = f64x2.mul(less(less(less(v128.load(b + 3 * stride), u03, x0), u13, x1), u23, x2), inverse3);
    v128.store(b, x0);
    v128.store(b + stride, x1);
    v128.store(b + 2 * stride, x2);
    v128.store(b + 3 * stride, x3);
  }
}

function less(value: v128, a: v128, b: v128): v128 {
  return f64x2.sub(value, f64x2.mul(a, b));
}
