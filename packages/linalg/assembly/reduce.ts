// Householder reductions to tridiagonal and bidiagonal form. Each step applies the previous step's rank-two update
// to a strip of rows and multiplies by that strip while it is still in the cache, so it reads the matrix once.
import { at, clear, get, scale, set } from "./array";
import { gemv, gemvTransposed } from "./gemv";
import { makeReflector } from "./householder";
import { allocate, release } from "./scratch";
import { entry } from "./triangular";
import { addProduct, axpy, dot } from "./vector";

const STRIP = 4;

/**
 * A = H₀ H₁ … T … H₁ H₀, for a symmetric A. T has diagonal d and off-diagonal e.
 * The n − 1 reflectors overwrite A from entry (0, 1).
 */
export function tridiagonalize(n: i32, a: usize, d: usize, e: usize, taus: usize): void {
  const work = allocate(3 * n);
  clear(3 * n, work);
  // A − v wᵀ − w vᵀ is pending.
  let w = work;
  let next = at(work, n);
  let v = at(work, 2 * n);
  for (let k = 0; k < n; k++) {
    const row = entry(a, n, k, 0);
    subtractRankTwo(1, n - k, at(row, k), n, at(v, k), at(w, k), at(w, k), at(v, k));
    set(d, k, get(row, k));
    if (k === n - 1) break;
    const length = n - k - 1;
    set(e, k, makeReflector(length, at(row, k + 1), at(taus, k)));
    clear(n, next);
    for (let i = k + 1; i < n; i += STRIP) {
      // A strip starts at its square on the diagonal. What lies to the right also stands for its mirror image.
      const rows = min(STRIP, n - i);
      const strip = entry(a, n, i, i);
      subtractRankTwo(rows, n - i, strip, n, at(v, i), at(w, i), at(w, i), at(v, i));
      for (let j = 1; j < rows; j++) for (let l = 0; l < j; l++) set(strip, j * n + l, get(strip, l * n + j));
      gemv<f64>(rows, n - i, 1, strip, n, at(row, i), at(next, i));
      gemvTransposed<f64>(rows, n - i - rows, 1, at(strip, rows), n, at(row, i), at(next, i + rows));
    }
    const tau = get(taus, k);
    const product = at(next, k + 1);
    scale(length, tau, product);
    axpy<f64>(length, -0.5 * tau * dot<f64>(length, product, at(row, k + 1)), at(row, k + 1), product);
    const spent = w;
    w = next;
    next = spent;
    v = row;
  }
  for (let k = 1; k < n; k++) clear(k + 1, entry(a, n, k, 0));
  release(work);
}

/**
 * A = G₀ G₁ … B … H₁ H₀, for an m × n matrix with m ≤ n. B has diagonal d, and e below it.
 * The m reflectors H overwrite A, and the m − 1 reflectors G fill the m × m matrix `left` from entry (0, 1).
 */
export function bidiagonalize(
  m: i32,
  n: i32,
  a: usize,
  d: usize,
  e: usize,
  taus: usize,
  left: usize,
  leftTaus: usize,
): void {
  const work = allocate(4 * n);
  clear(4 * n, work);
  clear(m * m, left);
  // A − w vᵀ − u yᵀ is pending.
  const w = work;
  let y = at(work, n);
  let next = at(work, 2 * n);
  let u = at(work, 3 * n);
  let v = u;
  for (let k = 0; k < m; k++) {
    const length = n - k;
    const reflector = entry(a, n, k, k);
    subtractRankTwo(1, length, reflector, n, at(w, k), at(v, k), at(u, k), at(y, k));
    set(d, k, makeReflector(length, reflector, at(taus, k)));
    if (k === m - 1) break;
    const column = entry(left, m, k, 0);
    const product = at(next, k);
    clear(length, product);
    for (let i = k + 1; i < m; i += STRIP) {
      const rows = min(STRIP, m - i);
      const strip = entry(a, n, i, k);
      subtractRankTwo(rows, length, strip, n, at(w, i), at(v, k), at(u, i), at(y, k));
      for (let j = i; j < i + rows; j++) set(w, j, 0);
      gemv<f64>(rows, length, get(taus, k), strip, n, reflector, at(w, i));
      for (let j = i; j < i + rows; j++) set(column, j, get(a, j * n + k) - get(w, j));
      // Gₖ's vector is this column, scaled once it is complete, and with a one in its first place.
      const skipped = i === k + 1 ? 1 : 0;
      gemvTransposed<f64>(rows - skipped, length, 1, at(strip, skipped * n), n, at(column, i + skipped), product);
    }
    const head = get(column, k + 1);
    set(e, k, makeReflector(m - k - 1, at(column, k + 1), at(leftTaus, k)));
    const tau = get(leftTaus, k);
    scale(length, tau === 0 ? 0 : tau / (head - get(e, k)), product);
    axpy<f64>(length, tau, at(reflector, n), product);
    axpy<f64>(length, -tau * dot<f64>(m - k - 1, at(column, k + 1), at(w, k + 1)), reflector, product);
    const spent = y;
    y = next;
    next = spent;
    u = column;
    v = entry(a, n, k, 0);
  }
  for (let k = 1; k < m; k++) clear(k, entry(a, n, k, 0));
  release(work);
}

/** A −= p xᵀ + q yᵀ. Four rows share each load of x and y. */
function subtractRankTwo(rows: i32, n: i32, a: usize, lda: i32, p: usize, x: usize, q: usize, y: usize): void {
  const paired = rows === STRIP ? n & ~1 : 0;
  if (paired) {
    const p0 = v128.load_splat<f64>(p);
    const p1 = v128.load_splat<f64>(p, 8);
    const p2 = v128.load_splat<f64>(p, 16);
    const p3 = v128.load_splat<f64>(p, 24);
    const q0 = v128.load_splat<f64>(q);
    const q1 = v128.load_splat<f64>(q, 8);
    const q2 = v128.load_splat<f64>(q, 16);
    const q3 = v128.load_splat<f64>(q, 24);
    const stride = (lda as usize) << 3;
    for (let offset: usize = 0; offset < (paired as usize) << 3; offset += 16) {
      const xs = v128.load(x + offset);
      const ys = v128.load(y + offset);
      const target = a + offset;
      inline.always(subtract(target, addProduct<f64>(f64x2.mul(p0, xs), q0, ys)));
      inline.always(subtract(target + stride, addProduct<f64>(f64x2.mul(p1, xs), q1, ys)));
      inline.always(subtract(target + 2 * stride, addProduct<f64>(f64x2.mul(p2, xs), q2, ys)));
      inline.always(subtract(target + 3 * stride, addProduct<f64>(f64x2.mul(p3, xs), q3, ys)));
    }
  }
  for (let i = 0; i < rows; i++, a = at(a, lda)) {
    for (let j = paired; j < n; j++) set(a, j, get(a, j) - (get(p, i) * get(x, j) + get(q, i) * get(y, j)));
  }
}

function subtract(address: usize, values: v128): void {
  v128.store(address, f64x2.sub(v128.load(address), values));
}
