import type { LinearMap } from "@sparsetune/compute";
import { dot, eigh, type Matrix, multiplyVector, randomStream, svd, tabulate } from "@sparsetune/linalg";
import { addTimes, scaleColumns, sumOfSquares, times } from "../vectors";
import type { Spectrum, Whitener } from "./pooled";

const LANCZOS_STEPS = 100;
/** The probes of the spectrum hold about this many random values between them, which gives it to about 2%. */
const PROBED_VALUES = 8000;
const MOST_PROBES = 16;
const MOST_GRADIENT_STEPS = 400;
/** Conjugate gradients stop when a step adds less than this share to targetᵀ C⁻¹ target, ten times in a row. */
const GRADIENT_TOLERANCE = 1e-5;

export function matrixMap(matrix: Matrix): LinearMap {
  const { rows, columns } = matrix;
  return {
    rows,
    columns,
    forward: (x) => multiplyVector(matrix, x),
    adjoint: (y) => multiplyVector(matrix, y, { transposeA: true }),
  };
}

/** For A Aᵀ = `value` × I. */
export function orthogonalWhitener(map: LinearMap, parts: number, value: number): Whitener {
  const spectrum = { values: [value], counts: [map.rows] };
  return { map, parts, spectrum, solve: (target, variance, noise) => times(target, 1 / (noise + variance * value)) };
}

export function svdWhitener(matrix: Matrix, parts: number): Whitener {
  const { u, singularValues } = svd(matrix);
  const values = singularValues.map((value) => value * value);
  const outside = matrix.rows - values.length;
  return {
    map: matrixMap(matrix),
    parts,
    spectrum: { values: [...values, 0], counts: [...values.map(() => 1), outside] },
    solve(target, variance, noise) {
      const rest = outside > 0 ? 1 / noise : 0;
      const gains = values.map((value) => 1 / (noise + variance * value) - rest);
      return addTimes(
        multiplyVector(u, scaleColumns(multiplyVector(u, target, { transposeA: true }), gains)),
        rest,
        target,
      );
    },
  };
}

/** For any A, from its products alone. */
export function iterativeWhitener(map: LinearMap, parts: number): Whitener {
  const outer = (values: Float64Array): Float64Array => map.forward(map.adjoint(values));
  return {
    map,
    parts,
    spectrum: estimateSpectrum(outer, map.rows),
    solve: (target, variance, noise, guess) =>
      conjugateGradients((values) => addTimes(times(outer(values), variance), noise, values), target, guess),
  };
}

function conjugateGradients(apply: LinearMap["forward"], target: Float64Array, guess = target): Float64Array {
  const image = apply(guess);
  const length = dot(guess, target) / dot(guess, image) || 0;
  const solution = times(guess, length);
  const residual = addTimes(target.slice(), -length, image);
  let direction: Float64Array = residual.slice();
  let energy = sumOfSquares(residual);
  let found = dot(solution, target);
  for (let step = 0, quiet = 0; step < MOST_GRADIENT_STEPS && quiet < 10 && energy > 1e-30 * found; step++) {
    const pushed = apply(direction);
    const stride = energy / dot(direction, pushed);
    addTimes(solution, stride, direction);
    addTimes(residual, -stride, pushed);
    found += stride * energy;
    quiet = stride * energy < GRADIENT_TOLERANCE * found ? quiet + 1 : 0;
    const next = sumOfSquares(residual);
    direction = addTimes(residual.slice(), next / energy, direction);
    energy = next;
  }
  return solution;
}

/** Stochastic Lanczos quadrature: each probe's tridiagonal matrix gives Gauss nodes and weights for the spectrum. */
function estimateSpectrum(apply: LinearMap["forward"], order: number): Spectrum {
  const probes = Math.min(MOST_PROBES, Math.ceil(PROBED_VALUES / order));
  const spectrum = { values: [] as number[], counts: [] as number[] };
  for (let probe = 0; probe < probes; probe++) {
    const { uniform } = randomStream(0, "spectrum", probe);
    let current: Float64Array = new Float64Array(order).map(() => (uniform() < 0.5 ? -1 : 1) / Math.sqrt(order));
    let previous: Float64Array = new Float64Array(order);
    const [diagonal, beside] = [[] as number[], [0]];
    while (diagonal.length < Math.min(order, LANCZOS_STEPS)) {
      const next = addTimes(apply(current), -beside[diagonal.length], previous);
      const along = dot(next, current);
      const length = Math.sqrt(sumOfSquares(addTimes(next, -along, current)));
      diagonal.push(along);
      beside.push(length);
      if (length <= 1e-10 * diagonal[0]) break;
      [previous, current] = [current, times(next, 1 / length)];
    }
    const entry = (i: number, j: number): number =>
      i === j ? diagonal[i] : Math.abs(i - j) === 1 ? beside[Math.max(i, j)] : 0;
    const { values, vectors } = eigh(tabulate(diagonal.length, diagonal.length, entry));
    spectrum.values.push(...values.map((value) => Math.max(value, 0)));
    spectrum.counts.push(...values.map((_, k) => (order * vectors.data[k] ** 2) / probes));
  }
  return spectrum;
}
