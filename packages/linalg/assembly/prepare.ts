// Passes over a whole matrix that come before a factorisation.
import { at, get, largestMagnitude, normalize, scale, set, unitOf } from "./array";
import { entry } from "./triangular";
import { dot } from "./vector";

const MIRROR_BLOCK = 16;

/** Divides each row by the unit of its largest value, and writes the units. */
export function normalizeRows(m: i32, n: i32, a: usize, units: usize): void {
  for (let i = 0; i < m; i++) set(units, i, normalize(n, entry(a, n, i, 0)));
}

/** Divides each row by the unit of its length, and writes the units. */
export function normalizeRowLengths(m: i32, n: i32, a: usize, units: usize): void {
  for (let i = 0; i < m; i++, a = at(a, n)) {
    const coarse = normalize(n, a);
    const fine = unitOf(sqrt(dot<f64>(n, a, a)));
    scale(n, 1 / fine, a);
    set(units, i, coarse * fine);
  }
}

/** Divides each column by the unit of its largest value, and writes the units. */
export function normalizeColumns(m: i32, n: i32, a: usize, units: usize): void {
  for (let j = 0; j < n; j++) set(units, j, 0);
  for (let i = 0, row = a; i < m; i++, row = at(row, n)) {
    for (let j = 0; j < n; j++) if (abs(get(row, j)) > get(units, j)) set(units, j, abs(get(row, j)));
  }
  for (let j = 0; j < n; j++) set(units, j, unitOf(get(units, j)));
  for (let i = 0, row = a; i < m; i++, row = at(row, n)) {
    for (let j = 0; j < n; j++) set(row, j, get(row, j) / get(units, j));
  }
}

/**
 * Writes (A + Aᵀ) / 2 to S. Returns −1, or the index in A of an entry that differs from its mirror image by more
 * than `tolerance` times the geometric mean of the largest entries in its two rows. `roots` has room for n values.
 */
export function symmetrize(n: i32, a: usize, tolerance: f64, s: usize, lds: i32, roots: usize): i32 {
  for (let i = 0; i < n; i++) set(roots, i, sqrt(largestMagnitude(n, entry(a, n, i, 0))));
  for (let left = 0; left < n; left += MIRROR_BLOCK) {
    const right = min(n, left + MIRROR_BLOCK);
    for (let i = 0; i < right; i++) {
      for (let j = max(i, left); j < right; j++) {
        const above = get(a, i * n + j);
        const difference = get(a, j * n + i) - above;
        if (abs(difference) > tolerance * get(roots, i) * get(roots, j)) return i * n + j;
        set(s, i * lds + j, above + difference / 2);
        set(s, j * lds + i, above + difference / 2);
      }
    }
  }
  return -1;
}
