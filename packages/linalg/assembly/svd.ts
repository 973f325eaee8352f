import {
  at,
  clear,
  copy,
  copyBlock,
  get,
  getIndex,
  largestMagnitude,
  rotate,
  scale,
  set,
  sortIndices,
  unitOf,
} from "./array";
import { applyReflectors } from "./householder";
import { lq } from "./lq";
import { merge } from "./merge";
import { bidiagonalize } from "./reduce";
import { allocate, release } from "./scratch";
import { entry } from "./triangular";

/**
 * A = U S Vᵀ, for an m × n matrix with m ≤ n that is scaled to about 1, and is destroyed.
 * U is m × m, Vᵀ is m × n, and the values descend.
 */
export function svd(m: i32, n: i32, a: usize, u: usize, values: usize, vt: usize): void {
  clear(m * n, vt);
  if (n < 2 * m) {
    decompose(m, n, a, u, values, vt, n);
    return;
  }
  // A wide matrix is cheaper to make triangular first.
  const taus = allocate(m + m * m);
  const l = at(taus, m);
  lq(m, n, a, taus, l);
  decompose(m, m, l, u, values, vt, n);
  applyReflectors(true, m, n, a, n, taus, m, vt, n);
  release(taus);
}

function decompose(m: i32, n: i32, a: usize, u: usize, values: usize, vt: usize, ldv: i32): void {
  const d = allocate(5 * m + 2 * m * m);
  const e = at(d, m);
  const taus = at(d, 2 * m);
  const leftTaus = at(d, 3 * m);
  const spare = at(d, 4 * m);
  const leftReflectors = at(d, 5 * m);
  const ut = at(leftReflectors, m * m);
  bidiagonalize(m, n, a, d, e, taus, leftReflectors, leftTaus);

  // B is the transpose of the matrix that is diagonalised, so left and right change places.
  const left = ut;
  const right = u;
  clear(m * m, left);
  clear(m * m, right);
  diagonalize(m, m, d, e, left, right, m, spare);
  sortIndices(m, d, spare);
  for (let i = 0; i < m; i++) {
    const source = getIndex(spare, m - 1 - i);
    set(values, i, get(d, source));
    copy(m, entry(left, m, source, 0), entry(vt, ldv, i, 0));
  }
  for (let i = 0; i < m; i++) copy(m, entry(right, m, getIndex(spare, m - 1 - i), 0), entry(ut, m, i, 0));

  applyReflectors(true, m, n, a, n, taus, m, vt, ldv);
  applyReflectors(true, m - 1, m - 1, at(leftReflectors, 1), m, leftTaus, m, at(ut, 1), m);
  copyBlock(m, m, ut, 1, m, u, m);
  release(d);
}

/**
 * An upper bidiagonal matrix of n rows and `width` (n or n + 1) columns is two smaller ones and the row between them.
 * Where there is a column more, the last right vector spans the null space.
 */
function diagonalize(n: i32, width: i32, d: usize, e: usize, left: usize, right: usize, ld: i32, z: usize): void {
  if (n === 0) {
    if (width) store<f64>(right, 1);
    return;
  }
  const middle = n >> 1;
  const split = middle + 1;
  const corner = split * ld + split;
  diagonalize(middle, split, d, e, left, right, ld, z);
  diagonalize(n - split, width - split, at(d, split), at(e, split), at(left, corner), at(right, corner), ld, z);
  set(left, middle * ld + middle, 1);

  const link = split < width ? get(e, middle) : 0;
  const largest = max(largestMagnitude(n, d), abs(link));
  if (largest === 0) return;
  const unit = unitOf(largest);
  scale(n, 1 / unit, d);
  for (let j = 0; j < split; j++) set(z, j, get(d, middle) * get(right, j * ld + middle));
  for (let j = split; j < width; j++) set(z, j, (link / unit) * get(right, j * ld + split));
  if (width > n) {
    // Rotate the two halves' null vectors, so that only one of them meets the middle row.
    const length = sqrt(get(z, middle) * get(z, middle) + get(z, n) * get(z, n));
    if (length > 1e-100) {
      rotate(width, get(z, middle) / length, get(z, n) / length, entry(right, ld, middle, 0), entry(right, ld, n, 0));
      set(z, middle, length);
    }
  }
  merge(n, split, d, z, right, width, left, ld);
  scale(n, unit, d);
}
