// A reflector is H = I − tau v vᵀ. A sequence of them is a matrix whose row j holds j zeros, a one and the rest of v.
import { at, clear, get, scale, set } from "./array";
import { gemm } from "./gemm";
import { allocate, release } from "./scratch";
import { entry } from "./triangular";
import { axpy, dot } from "./vector";

/** Matrices are scaled to about 1, so a smaller sum of squares is nothing, and could have underflowed. */
const NEGLIGIBLE_SQUARES: f64 = 1e-280;

/** Overwrites x with the v of the reflector that takes it to (beta, 0, …), stores tau and returns beta. */
export function makeReflector(n: i32, x: usize, tau: usize): f64 {
  const head = load<f64>(x);
  const tail = at(x, 1);
  const squares = dot<f64>(n - 1, tail, tail);
  store<f64>(x, 1);
  if (squares < NEGLIGIBLE_SQUARES) {
    clear(n - 1, tail);
    store<f64>(tau, 0);
    return head;
  }
  const beta = -copysign(sqrt(head * head + squares), head);
  scale(n - 1, 1 / (head - beta), tail);
  store<f64>(tau, (beta - head) / beta);
  return beta;
}

/** C = C H, for a rows × n matrix C. */
export function reflect(n: i32, v: usize, tau: f64, rows: i32, c: usize, ldc: i32): void {
  for (; rows > 0; rows--, c = at(c, ldc)) axpy<f64>(n, -tau * dot<f64>(n, v, c), v, c);
}

/** C = C H₀ H₁ …, or C … H₁ H₀ when `backward`, for a rows × n matrix C. */
export function applyReflectors(
  backward: bool,
  count: i32,
  n: i32,
  v: usize,
  ldv: i32,
  taus: usize,
  rows: i32,
  c: usize,
  ldc: i32,
): void {
  const width = rows < 4 ? 1 : rows < 160 ? 16 : 32;
  const blocks = (count + width - 1) / width;
  const t = allocate(width * (2 * width + 2 * rows));
  const gram = at(t, width * width);
  const products = at(gram, width * width);
  const weights = at(products, rows * width);
  for (let block = 0; block < blocks; block++) {
    const first = width * (backward ? blocks - 1 - block : block);
    const size = min(width, count - first);
    const length = n - first;
    const panel = entry(v, ldv, first, first);
    const target = at(c, first);
    if (size === 1) {
      reflect(length, panel, get(taus, first), rows, target, ldc);
      continue;
    }
    gemm<f64>(false, true, size, size, length, 1, panel, ldv, panel, ldv, false, gram, size);
    formTriangle(size, gram, at(taus, first), t);
    gemm<f64>(false, true, rows, size, length, 1, target, ldc, panel, ldv, false, products, size);
    gemm<f64>(false, backward, rows, size, size, 1, products, size, t, size, false, weights, size);
    gemm<f64>(false, false, rows, length, size, -1, weights, size, panel, ldv, true, target, ldc);
  }
  release(t);
}

/** The upper triangle T of the compact WY form H₀ H₁ … = I − Vᵀ T V, from V Vᵀ. */
function formTriangle(size: i32, gram: usize, taus: usize, t: usize): void {
  clear(size * size, t);
  for (let j = 0; j < size; j++) {
    const tau = get(taus, j);
    for (let i = 0; i < j; i++) {
      set(t, i * size + j, -tau * dot<f64>(j - i, entry(t, size, i, i), entry(gram, size, j, i)));
    }
    set(t, j * size + j, tau);
  }
}
