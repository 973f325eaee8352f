// The QR factorisation of Aᵀ, which keeps every reflector in a row.
import { at, clear, copy, get, indexOfLargest, largestMagnitude, normalize, set, swap } from "./array";
import { applyReflectors, makeReflector, reflect } from "./householder";
import { allocate, release } from "./scratch";
import { entry, half } from "./triangular";

const DIRECT_ROWS = 8;

/** A = L … H₁ H₀, for an m × n matrix A. With k = min(m, n), L is m × k and A's first k rows become the reflectors. */
export function lq(m: i32, n: i32, a: usize, taus: usize, l: usize): void {
  const k = min(m, n);
  clear(m * k, l);
  factorRows(0, k, n, a, taus, l, k);
  if (m === k) return;
  applyReflectors(false, k, n, a, n, taus, m - k, entry(a, n, k, 0), n);
  copy((m - k) * k, entry(a, n, k, 0), entry(l, k, k, 0));
}

function factorRows(first: i32, end: i32, n: i32, a: usize, taus: usize, l: usize, ldl: i32): void {
  if (end - first > DIRECT_ROWS) {
    const middle = first + half(end - first);
    const panel = entry(a, n, first, first);
    const below = entry(a, n, middle, first);
    factorRows(first, middle, n, a, taus, l, ldl);
    applyReflectors(false, middle - first, n - first, panel, n, at(taus, first), end - middle, below, n);
    factorRows(middle, end, n, a, taus, l, ldl);
    return;
  }
  for (let i = first; i < end; i++) {
    const v = entry(a, n, i, i);
    copy(i, entry(a, n, i, 0), entry(l, ldl, i, 0));
    clear(i, entry(a, n, i, 0));
    set(l, i * ldl + i, makeReflector(n - i, v, at(taus, i)));
    reflect(n - i, v, get(taus, i), end - i - 1, at(v, n), n);
  }
}

/**
 * As `lq`, but each step brings the largest remaining entry to the diagonal, and none follows once that is at most
 * `tolerance`. Returns the number of steps, which is the rank. Pivoting the columns too keeps small ones accurate.
 * `rows` and `columns` receive the original index of each row and column.
 */
export function pivotedLq(
  m: i32,
  n: i32,
  a: usize,
  tolerance: f64,
  taus: usize,
  l: usize,
  rows: usize,
  columns: usize,
): i32 {
  const k = min(m, n);
  const sizes = allocate(m);
  clear(m * k, l);
  for (let j = 0; j < n; j++) set(columns, j, j);
  for (let i = 0; i < m; i++) {
    set(rows, i, i);
    set(sizes, i, largestMagnitude(n, entry(a, n, i, 0)));
  }
  let rank = 0;
  for (; rank < k; rank++) {
    const length = n - rank;
    const v = entry(a, n, rank, rank);
    const row = rank + indexOfLargest(m - rank, at(sizes, rank));
    if (get(sizes, row) <= tolerance) break;
    swap(length, v, entry(a, n, row, rank), 1);
    swap(rank, entry(l, k, rank, 0), entry(l, k, row, 0), 1);
    swap(1, at(rows, rank), at(rows, row), 1);
    const column = rank + indexOfLargest(length, v);
    swap(m, at(a, rank), at(a, column), n);
    swap(1, at(columns, rank), at(columns, column), 1);

    const unit = normalize(length, v);
    set(l, rank * k + rank, unit * makeReflector(length, v, at(taus, rank)));
    for (let i = rank + 1; i < m; i++) {
      const target = entry(a, n, i, rank);
      reflect(length, v, get(taus, rank), 1, target, n);
      set(l, i * k + rank, load<f64>(target));
      store<f64>(target, 0);
      set(sizes, i, largestMagnitude(length, target));
    }
  }
  release(sizes);
  return rank;
}
