import { expectCount, expectOptions, type Matrix } from "@sparsetune/linalg";
import { pooledLikelihood } from "../inference/pooled";
import { type Fit, propagate } from "../inference/propagate";
import { evenStart } from "../inference/starts";
import { svdWhitener } from "../inference/whiteners";
import { type Coefficients, type SignalLike, toCoefficients, toSignal } from "../input/signals";
import { type SystemLike, toDense, toSystem } from "../input/system";
import { rootMeanSquare, sumOfSquares, times } from "../vectors";

export interface EmVampOptions {
  /** 50 by default. */
  readonly iterations?: number;
}

export interface EmVampSolution<X = Float64Array> {
  readonly x: X;
  readonly noiseVariance: number;
  /** The estimated share of non-zero coefficients. */
  readonly sparsity: number;
  readonly iterations: number;
  /** If so, the run has stopped early, and the rest is from its likeliest iteration. */
  readonly hasDiverged: boolean;
}

export interface EmVamp<A = Matrix> {
  solve<Y extends SignalLike>(y: Y): EmVampSolution<Coefficients<A, Y>>;
  iterates<Y extends SignalLike>(y: Y): Generator<EmVampSolution<Coefficients<A, Y>>, void>;
}

/** VAMP with a Bernoulli-Gaussian prior. The prior and the noise are fitted to EM's fixed points as it runs. */
export function emVamp<A extends SystemLike>(a: A, options: EmVampOptions = {}): EmVamp<A> {
  expectOptions(options, "emVamp", ["iterations"]);
  const limit = expectCount(options.iterations ?? 50, "iterations");
  const { matrix, ...sizes } = toDense(toSystem(a), "emVamp");
  const gain = 1 / (rootMeanSquare(matrix.data) * Math.sqrt(matrix.rows));
  const whitener = svdWhitener({ ...matrix, data: times(matrix.data, gain) }, sizes.parts);

  function* iterates<X>(y: SignalLike): Generator<EmVampSolution<X>, void> {
    const signal = toSignal(y, sizes);
    const { data } = signal.values;
    const unit = rootMeanSquare(data);
    const likelihood = pooledLikelihood(whitener, {
      rows: data.length / matrix.rows,
      columns: matrix.rows,
      data: times(data, 1 / (unit || 1)),
    });
    let best: Fit | undefined;
    for (const fit of propagate(likelihood, evenStart("sparse", likelihood))) {
      if (!best || fit.logEvidence > best.logEvidence) best = fit;
      // y has a mean square of 1, so neither the noise nor x can be this large.
      const hasDiverged = Math.max(fit.noise, sumOfSquares(fit.mean) / likelihood.count / 1e4) > 4;
      const { mean, noise, prior } = hasDiverged ? best : fit;
      const noiseVariance = (signal.isComplex ? 2 : 1) * noise * unit * unit;
      const { iterations } = fit;
      yield {
        x: toCoefficients(times(mean, unit * gain).slice(), signal),
        noiseVariance,
        sparsity: prior.shares[1],
        iterations,
        hasDiverged,
      };
      if (iterations === limit || hasDiverged || unit === 0) return;
    }
  }

  function solve<X>(y: SignalLike): EmVampSolution<X> {
    let last: EmVampSolution<X> | undefined;
    for (last of iterates<X>(y));
    return last as EmVampSolution<X>;
  }
  return { solve, iterates };
}
