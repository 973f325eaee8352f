import { at, get, set } from "@sparsetune/linalg/assembly/array";
import { exp } from "@sparsetune/linalg/assembly/transcendental";
import { addProduct } from "@sparsetune/linalg/assembly/vector";
import { caps, count, dimensions, isRbf, order, points, weights } from "./layout";

/** Correlations stop falling at e⁻¹⁰⁰, so that their products stay clear of slow subnormal numbers. */
const LARGEST_DECAY: f64 = 100;

/**
 * Writes the correlation k of x with each point from `first` (a multiple of four) on, and its slope −2 dk/dr².
 * The coordinates of x lie `step` values apart.
 */
export function correlate(x: usize, step: i32, first: i32, correlation: usize, slope: usize): void {
  for (let j = first; j < order; j += 4) {
    let left = f64x2.splat(0);
    let right = left;
    for (let k = 0; k < dimensions; k++) {
      const others = at(points, k * order + j);
      const own = f64x2.splat(get(x, k * step));
      const weight = f64x2.splat(get(weights, k));
      const cap = f64x2.splat(get(caps, k));
      left = addProduct<f64>(left, weight, cappedSquare(own, v128.load(others), cap));
      right = addProduct<f64>(right, weight, cappedSquare(own, v128.load(others, 16), cap));
    }
    v128.store(at(correlation, j), left);
    v128.store(at(correlation, j), right, 16);
  }
  if (isRbf) rbf(first, correlation, slope);
  else matern52(first, correlation, slope);
  for (let j = count; j < order; j++) {
    set(correlation, j, 0);
    set(slope, j, 0);
  }
}

export function cappedSquare(a: v128, b: v128, cap: v128): v128 {
  const difference = f64x2.sub(a, b);
  return f64x2.pmin(f64x2.mul(difference, difference), cap);
}

/** k = exp(−r² / 2), which is its own slope. */
function rbf(first: i32, values: usize, slope: usize): void {
  for (let j = first; j < order; j += 2) {
    const exponent = f64x2.pmax(f64x2.mul(v128.load(at(values, j)), f64x2.splat(-0.5)), f64x2.splat(-LARGEST_DECAY));
    const k = inline.always(exp<f64>(exponent));
    v128.store(at(values, j), k);
    v128.store(at(slope, j), k);
  }
}

/** With s = √5 r, k = (1 + s + s² / 3) e⁻ˢ, and its slope is 5 (1 + s) e⁻ˢ / 3. */
function matern52(first: i32, values: usize, slope: usize): void {
  for (let j = first; j < order; j += 2) {
    const s = f64x2.pmin(f64x2.sqrt(f64x2.mul(v128.load(at(values, j)), f64x2.splat(5))), f64x2.splat(LARGEST_DECAY));
    const decay = inline.always(exp<f64>(f64x2.neg(s)));
    const linear = f64x2.add(s, f64x2.splat(1));
    v128.store(at(values, j), f64x2.mul(addProduct<f64>(linear, f64x2.mul(s, s), f64x2.splat(1.0 / 3)), decay));
    v128.store(at(slope, j), f64x2.mul(f64x2.mul(linear, decay), f64x2.splat(5.0 / 3)));
  }
}
