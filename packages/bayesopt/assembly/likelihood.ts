import { at, clear, get, set } from "@sparsetune/linalg/assembly/array";
import { addUpperGram, cholesky } from "@sparsetune/linalg/assembly/cholesky";
import { invertTransposed } from "@sparsetune/linalg/assembly/triangular";
import { addProduct, axpy, dot, sumLanes } from "@sparsetune/linalg/assembly/vector";
import { cappedSquare, correlate } from "./correlation";
import {
  alpha,
  caps,
  count,
  dimensions,
  factor,
  order,
  output,
  points,
  slopes,
  targets,
  vectors,
  weights,
  whitener,
} from "./layout";
import { whiten, whitenTransposed } from "./whiten";

/** The rows of W that are multiplied at a time, so that most of its zeros are skipped. */
const STRIP = 32;

/** Builds R and W. Returns log |R|, or NaN where R is not positive definite. */
export function factorize(noiseRatio: f64): f64 {
  clear((order - count) * order, at(factor, count * order));
  for (let i = 0; i < count; i++) correlate(at(points, i), order, i & ~3, at(factor, i * order), at(slopes, i * order));
  for (let i = 0; i < order; i++) set(factor, i * order + i, i < count ? 1 + noiseRatio : 1);
  if (cholesky(order, factor, order)) return NaN;
  invertTransposed(order, factor, order, whitener, order);
  let logDeterminant: f64 = 0;
  for (let i = 0; i < count; i++) logDeterminant += 2 * Math.log(get(factor, i * order + i));
  return logDeterminant;
}

/** Solves for α, and outputs the mean m and (y − m)ᵀ α. A mean of NaN is fitted by generalised least squares. */
export function solve(mean: f64): void {
  const ones = vectors;
  const whiteOnes = at(vectors, order);
  const residual = at(vectors, 2 * order);
  for (let i = 0; i < order; i++) set(ones, i, i < count ? 1 : 0);
  whiten(ones, whiteOnes);
  whiten(targets, residual);
  const level = Number.isNaN(mean)
    ? dot<f64>(order, residual, whiteOnes) / dot<f64>(order, whiteOnes, whiteOnes)
    : mean;
  axpy<f64>(order, -level, whiteOnes, residual);
  whitenTransposed(residual, alpha);
  set(output, 0, level);
  set(output, 1, dot<f64>(order, residual, residual));
}

/**
 * With Q = α αᵀ / σ² − R⁻¹, the derivative of the log likelihood by θ is tr(Q dR/dθ) / 2. Outputs it for each
 * log ℓ, and returns it for the noise ratio.
 */
export function differentiate(signalVariance: f64): f64 {
  const inverse = factor;
  const gradient = at(output, 2);
  clear(order * order, inverse);
  for (let first = 0; first < order; first += STRIP) {
    const end = min(order, first + STRIP);
    addUpperGram(end, end - first, 1, at(whitener, first * order), order, inverse, order);
  }
  clear(dimensions, gradient);
  let trace: f64 = 0;
  for (let i = 0; i < count; i++) {
    const share = get(alpha, i) / signalVariance;
    trace += share * get(alpha, i) - get(inverse, i * order + i);
    weighPairs(i, share, at(inverse, i * order));
    for (let k = 0; k < dimensions; k++) set(gradient, k, get(gradient, k) + get(weights, k) * sumOverPairs(i, k));
  }
  return trace / 2;
}

/** Writes Q times the slope for each pair (i, j) with j > i. */
function weighPairs(i: i32, share: f64, inverse: usize): void {
  const slope = at(slopes, i * order);
  for (let j = i & ~3; j < order; j += 2) {
    const q = f64x2.sub(f64x2.mul(f64x2.splat(share), v128.load(at(alpha, j))), v128.load(at(inverse, j)));
    v128.store(at(vectors, j), f64x2.mul(q, v128.load(at(slope, j))));
  }
  for (let j = i & ~3; j <= i; j++) set(vectors, j, 0);
}

function sumOverPairs(i: i32, k: i32): f64 {
  const coordinates = at(points, k * order);
  const own = f64x2.splat(get(coordinates, i));
  const cap = f64x2.splat(get(caps, k));
  let left = f64x2.splat(0);
  let right = left;
  for (let j = i & ~3; j < order; j += 4) {
    const others = at(coordinates, j);
    left = addProduct<f64>(left, v128.load(at(vectors, j)), cappedSquare(own, v128.load(others), cap));
    right = addProduct<f64>(right, v128.load(at(vectors, j), 16), cappedSquare(own, v128.load(others, 16), cap));
  }
  return sumLanes<f64>(f64x2.add(left, right));
}
