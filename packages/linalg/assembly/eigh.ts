import { at, clear, copy, get, getIndex, largestMagnitude, scale, set, sortIndices, unitOf } from "./array";
import { applyReflectors } from "./householder";
import { merge } from "./merge";
import { tridiagonalize } from "./reduce";
import { allocate, release } from "./scratch";
import { entry } from "./triangular";

/** Overwrites a symmetric A, scaled to about 1, with its eigenvectors as rows. The values ascend. */
export function eigh(n: i32, a: usize, values: usize): void {
  const d = allocate(4 * n + n * n);
  const e = at(d, n);
  const taus = at(d, 2 * n);
  const spare = at(d, 3 * n);
  const vectors = at(d, 4 * n);
  tridiagonalize(n, a, d, e, taus);
  clear(n * n, vectors);
  diagonalize(n, d, e, vectors, n, spare);
  applyReflectors(true, n - 1, n - 1, at(a, 1), n, taus, n, at(vectors, 1), n);
  sortIndices(n, d, spare);
  for (let i = 0; i < n; i++) {
    set(values, i, get(d, getIndex(spare, i)));
    copy(n, entry(vectors, n, getIndex(spare, i), 0), entry(a, n, i, 0));
  }
  release(d);
}

/** A tridiagonal matrix is two smaller ones plus a matrix of rank one. */
function diagonalize(n: i32, d: usize, e: usize, vectors: usize, ld: i32, z: usize): void {
  if (n === 1) {
    store<f64>(vectors, 1);
    return;
  }
  const split = n >> 1;
  const link = get(e, split - 1);
  set(d, split - 1, get(d, split - 1) - abs(link));
  set(d, split, get(d, split) - abs(link));
  diagonalize(split, d, e, vectors, ld, z);
  diagonalize(n - split, at(d, split), at(e, split), entry(vectors, ld, split, split), ld, z);

  const unit = unitOf(max(largestMagnitude(n, d), abs(link)));
  const root = sqrt(abs(link) / unit);
  for (let j = 0; j < split; j++) set(z, j, root * get(vectors, j * ld + split - 1));
  for (let j = split; j < n; j++) set(z, j, copysign(root, link) * get(vectors, j * ld + split));
  scale(n, 1 / unit, d);
  merge(n, split, d, z, vectors, n, 0, ld);
  scale(n, unit, d);
}
