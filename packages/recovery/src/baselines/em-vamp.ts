import { expectCount, expectOptions, type Matrix } from "@sparsetune/linalg";
import { pooledLikelihood } from "../inference/pooled";
import { propagate } from "../inference/propagate";
import { evenStart } from "../inference/starts";
import { svdWhitener } from "../inference/whiteners";
import { type Coefficients, type SignalLike, toCoefficients, toSignal } from "../input/signals";
import { type SystemLike, toDense, toSystem } from "../input/system";
import { rootMeanSquare, times } from "../vectors";

export interface EmVampOptions {
  /** 50 by default. */
  readonly iterations?: number;
}

export interface EmVampSolution<X = Float64Array> {
  readonly x: X;
  readonly noiseVariance: number;
  /** The estimated share of non-zero coefficients. */
  readonly sparsity: number;
  /** Fewer than were asked for if y is zero, or if the next iteration was not finite. */
  readonly iterations: number;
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
    for (const { mean, noise, prior, iterations } of propagate(likelihood, evenStart("sparse", likelihood))) {
      const noiseVariance = (signal.isComplex ? 2 : 1) * noise * unit * unit;
      yield {
        x: toCoefficients(times(mean, unit * gain), signal),
        noiseVariance,
        sparsity: prior.shares[1],
        iterations,
      };
      if (iterations === limit || unit === 0) return;
    }
  }

  function solve<X>(y: SignalLike): EmVampSolution<X> {
    let last: EmVampSolution<X> | undefined;
    for (last of iterates<X>(y));
    return last as EmVampSolution<X>;
  }
  return { solve, iterates };
}
