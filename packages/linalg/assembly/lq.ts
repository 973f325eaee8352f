// The QR factorisation of Aᵀ, which keeps every reflector in a row.
import { at, clear, copy, get, set } from "./array";
import { applyReflectors, makeReflector, reflect } from "./householder";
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
