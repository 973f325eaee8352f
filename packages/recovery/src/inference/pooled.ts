// With one variance for all sites, expectation propagation is VAMP (Rangan, Schniter and Fletcher, 2019), and
// needs only products with A, the eigenvalues of A Aᵀ, and a way to solve with C = noise × I + variance × A Aᵀ.
import type { LinearMap } from "@sparsetune/compute";
import { dot, type Matrix, row } from "@sparsetune/linalg";
import { addTimes, sumOfSquares } from "../vectors";
import type { Gaussians, Likelihood, Reading } from "./messages";

/** The eigenvalues of A Aᵀ, each with the number of times that it counts. */
export interface Spectrum {
  readonly values: ArrayLike<number>;
  readonly counts: ArrayLike<number>;
}

export interface Whitener {
  readonly map: LinearMap;
  readonly parts: number;
  readonly spectrum: Spectrum;
  /** C⁻¹ target. `guess` is an earlier result. */
  solve(target: Float64Array, variance: number, noise: number, guess?: Float64Array): Float64Array;
}

export function pooledLikelihood({ map, parts, spectrum, solve }: Whitener, y: Matrix): Likelihood {
  const size = map.columns / parts;
  const guesses: Float64Array[] = [];

  function read(sites: Gaussians, noise: number): Reading {
    const variance = sites.variance[0];
    let [precision, freedom, logDeterminant] = [0, 0, 0];
    for (let i = 0; i < spectrum.values.length; i++) {
      const spread = noise + variance * spectrum.values[i];
      precision += (spectrum.counts[i] * spectrum.values[i]) / spread / map.columns;
      freedom += (spectrum.counts[i] * noise) / spread;
      logDeterminant += spectrum.counts[i] * Math.log(spread);
    }

    const means = { rows: y.rows, columns: map.columns, data: sites.mean.slice() };
    let [residual, quadratic] = [0, 0];
    for (let l = 0; l < y.rows; l++) {
      const miss = addTimes(row(y, l).slice(), -1, map.forward(row(means, l)));
      const weighted = solve(miss, variance, noise, guesses[l]);
      guesses[l] = weighted;
      addTimes(row(means, l), 1 / precision, map.adjoint(weighted));
      residual += noise * noise * sumOfSquares(weighted);
      quadratic += dot(miss, weighted);
    }
    return {
      cavities: {
        mean: means.data,
        variance: new Float64Array(size).fill(Math.max(1 / precision - variance, 1e-14 / precision)),
      },
      freedom,
      noise: residual / y.rows / freedom,
      logDensity: -0.5 * (y.rows * logDeterminant + quadratic),
    };
  }

  return {
    isPooled: true,
    size,
    mostFree: size,
    channels: y.rows * parts,
    count: y.data.length,
    ratio: map.rows / map.columns,
    read,
  };
}
