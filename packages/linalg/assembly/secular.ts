// The secular equation f(λ) = 1 + Σ wⱼ / (pⱼ − λ) = 0, with positive weights and distinct, ascending poles. The poles
// are dⱼ for eigenvalues, and dⱼ² (`squared`) for singular values. A root is held as its offset from the nearest
// pole, which keeps its distance to every pole accurate.
import { at, get, ROUNDING, set } from "./array";
import { sumLanes } from "./vector";

/** After this many steps, only bisection is tried. It ends within 64 more. */
const INTERPOLATED_STEPS = 24;

/** The second result of `sumTerms`. */
let slopeOfTerms: f64 = 0;

/** Writes pⱼ − p_origin for every j. */
export function shiftPoles(squared: bool, n: i32, d: usize, origin: i32, poles: usize): void {
  const centre = get(d, origin);
  const centres = f64x2.splat(centre);
  for (; n >= 2; n -= 2, d += 16, poles += 16) {
    const values = v128.load(d);
    const gaps = f64x2.sub(values, centres);
    v128.store(poles, squared ? f64x2.mul(gaps, f64x2.add(values, centres)) : gaps);
  }
  if (n) store<f64>(poles, (load<f64>(d) - centre) * (squared ? load<f64>(d) + centre : 1));
}

/** Returns the i-th eigenvalue or singular value, and writes pⱼ − λ for every j to `poles`. */
export function secularRoot(squared: bool, n: i32, d: usize, weights: usize, i: i32, poles: usize): f64 {
  const outermost = i === n - 1;
  const split = outermost ? i : i + 1;
  let origin = i;
  shiftPoles(squared, n, d, origin, poles);
  let x: f64 = 0;
  if (outermost) for (let j = 0; j < n; j++) x += get(weights, j);
  else x = get(poles, split) / 2;
  let low: f64 = 0;
  let high = 2 * x;
  let previous: f64 = 0;
  let exactWeight = false;
  for (let step = 0; n > 1; step++) {
    const below = sumTerms(split, poles, weights, x);
    const slopeBelow = slopeOfTerms;
    const above = sumTerms(n - split, at(poles, split), at(weights, split), x);
    const slopeAbove = slopeOfTerms;
    const f = 1 + below + above;
    if (abs(f) <= 8 * ROUNDING * (1 + abs(below) + abs(above))) break;
    if (step === 0 && !outermost && f < 0) {
      origin = split;
      shiftPoles(squared, n, d, origin, poles);
      x = -x;
      high = 0;
    }
    if (f < 0) low = x;
    else high = x;

    // Model f by the two nearest poles. Each stands for its whole side, unless that converges slowly: then the
    // origin keeps its own weight, and the other pole stands for all the rest.
    const other = origin === split ? split - 1 : split;
    const gap = get(poles, other);
    if (f * previous > 0 && abs(f) > 0.1 * abs(previous)) exactWeight = !exactWeight;
    previous = step === 0 ? 0 : f;
    let near = get(weights, origin);
    let far = get(weights, other);
    if (step > 0) {
      if (!exactWeight) near = x * x * (origin === split ? slopeAbove : slopeBelow);
      const slope = exactWeight ? slopeBelow + slopeAbove - near / (x * x) : origin === split ? slopeBelow : slopeAbove;
      far = (gap - x) * (gap - x) * max(slope, 0);
    }
    let next = modelRoot(outermost, f + near / x - far / (gap - x), near, far, gap);
    if (!(next > low && next < high) || step >= INTERPOLATED_STEPS) next = bisect(low, high, step);
    if (!(next > low && next < high)) break;
    x = next;
  }
  for (let j = 0; j < n; j++) set(poles, j, get(poles, j) - x);
  const centre = get(d, origin);
  return squared ? sqrt(centre * centre + x) : centre + x;
}

/** The root of c − near / x + far / (gap − x) that lies between its poles, or beyond them. */
function modelRoot(beyond: bool, c: f64, near: f64, far: f64, gap: f64): f64 {
  const b = c * gap + near + far;
  const difference = c * gap - near + far;
  const radical = copysign(sqrt(difference * difference + 4 * near * far), b);
  return b < 0 === beyond ? (2 * near * gap) / (b + radical) : (b + radical) / (2 * c);
}

/** Halves an interval on one side of zero: at first by length, and then by the number of floats in it. */
function bisect(low: f64, high: f64, step: i32): f64 {
  if (step < INTERPOLATED_STEPS) return (low + high) / 2;
  return copysign(reinterpret<f64>((reinterpret<u64>(abs(low)) + reinterpret<u64>(abs(high))) >> 1), low + high);
}

/** Σ wⱼ / (pⱼ − x). */
function sumTerms(n: i32, poles: usize, weights: usize, x: f64): f64 {
  const xs = f64x2.splat(x);
  const ones = f64x2.splat(1);
  let sums = f64x2.splat(0);
  let slopes = sums;
  for (; n >= 2; n -= 2, poles += 16, weights += 16) {
    const inverses = f64x2.div(ones, f64x2.sub(v128.load(poles), xs));
    const terms = f64x2.mul(v128.load(weights), inverses);
    sums = f64x2.add(sums, terms);
    slopes = f64x2.add(slopes, f64x2.mul(terms, inverses));
  }
  const inverse = n ? 1 / (load<f64>(poles) - x) : 0;
  const term = n ? load<f64>(weights) * inverse : 0;
  slopeOfTerms = sumLanes<f64>(slopes) + term * inverse;
  return sumLanes<f64>(sums) + term;
}
