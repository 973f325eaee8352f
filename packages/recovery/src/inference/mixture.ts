import { columnSquares } from "../vectors";
import type { Gaussians } from "./messages";

/** A prior: zero-mean Gaussians with these variances, mixed in these shares. A variance of zero is the spike. */
export interface Mixture {
  readonly shares: readonly number[];
  readonly variances: readonly number[];
  /** Whether the variances are fixed, so that only the shares are fitted. */
  readonly isGrid?: boolean;
}

/** Each coefficient's posterior, given its cavity and a mixture prior. */
export interface Beliefs extends Gaussians {
  /** The probability that the coefficient is not from the spike. */
  readonly inclusion: Float64Array;
}

export interface Denoised {
  readonly beliefs: Beliefs;
  /** The log density of the cavities' means under the prior, less a constant. */
  readonly logDensity: number;
  /** The prior after one step of re-estimation. */
  readonly refitted: Mixture;
}

/** Jeffreys's prior on the shares, which keeps each of them above zero. */
const PSEUDO_COUNT = 0.5;

/** A component this far behind the likeliest, in log density, is lost in rounding. */
const NEGLIGIBLE_LOG = 37;

export function denoise(cavities: Gaussians, { shares, variances, isGrid }: Mixture): Denoised {
  const sizes = columnSquares(cavities.mean, cavities.variance.length);
  const size = sizes.length;
  const channels = cavities.mean.length / size;
  const count = shares.length;
  const beliefs = {
    mean: new Float64Array(size * channels),
    variance: new Float64Array(size),
    inclusion: new Float64Array(size),
  };
  const [weights, offsets, inverses, members, gains, energies] = Array.from(
    { length: 6 },
    () => new Float64Array(count),
  );
  const logShares = shares.map(Math.log);
  let logDensity = 0;
  let tau = NaN;
  for (let j = 0; j < size; j++) {
    if (cavities.variance[j] !== tau) {
      tau = cavities.variance[j];
      for (let k = 0; k < count; k++) {
        inverses[k] = 1 / (tau + variances[k]);
        offsets[k] = logShares[k] + 0.5 * channels * Math.log(inverses[k]);
      }
    }
    const power = sizes[j];
    let top = -Infinity;
    for (let k = 0; k < count; k++) {
      weights[k] = offsets[k] - 0.5 * power * inverses[k];
      if (weights[k] > top) top = weights[k];
    }
    let sum = 0;
    for (let k = 0; k < count; k++) {
      weights[k] = weights[k] === top ? 1 : weights[k] < top - NEGLIGIBLE_LOG ? 0 : Math.exp(weights[k] - top);
      sum += weights[k];
    }
    let gain = 0;
    let squaredGain = 0;
    for (let k = 0; k < count; k++) {
      const weight = weights[k] / sum;
      const own = variances[k] * inverses[k];
      gain += weight * own;
      squaredGain += weight * own * own;
      members[k] += weight;
      gains[k] += weight * own;
      energies[k] += weight * own * own * power;
    }
    logDensity += top + Math.log(sum);
    beliefs.inclusion[j] = variances[0] > 0 ? 1 : 1 - weights[0] / sum;
    beliefs.variance[j] = tau * gain + (Math.max(0, squaredGain - gain * gain) * power) / channels;
    for (let at = j; at < beliefs.mean.length; at += size) beliefs.mean[at] = gain * cavities.mean[at];
  }
  // MacKay's form of the variance update has EM's fixed points, and reaches them sooner.
  const refitted = {
    isGrid,
    shares: shares.map((_, k) => (members[k] + PSEUDO_COUNT) / (size + PSEUDO_COUNT * count)),
    variances: variances.map((variance, k) =>
      gains[k] > 1e-100 && !isGrid ? Math.max(energies[k] / gains[k] / channels, 1e-100) : variance,
    ),
  };
  return { beliefs, logDensity, refitted };
}

/** The prior after some steps of re-estimation. */
export function refit(cavities: Gaussians, prior: Mixture, steps: number): Mixture {
  return steps === 0 ? prior : refit(cavities, denoise(cavities, prior).refitted, steps - 1);
}
