// The terms of this folder. A coefficient has one real value in each *channel*: a real signal has one channel, a
// complex one two, and each further snapshot adds as many again. All channels of a coefficient share its prior.
// Arrays over channels hold one channel after another. y has a mean square of 1, and A's columns a length near 1.

import { fresh } from "../vectors";

/** An independent Gaussian for each coefficient, with one variance for all of its channels. */
export interface Gaussians {
  readonly mean: Float64Array;
  readonly variance: Float64Array;
}

/** What the data say, once each coefficient's prior is replaced by a Gaussian *site*. */
export interface Reading {
  /** The likelihood of each coefficient, with all the others integrated out under their sites. */
  readonly cavities: Gaussians;
  /** The noise variance that makes the data likeliest, to first order. */
  readonly noise: number;
  /** The measurements of one channel that the sites leave unspent, and that the noise is estimated from. */
  readonly freedom: number;
  /** The log density of y under the sites, less a constant. */
  readonly logDensity: number;
}

/** The linear half of an inference problem. */
export interface Likelihood {
  /** N */
  readonly size: number;
  readonly channels: number;
  /** The number of real values in y, which is also its energy. */
  readonly count: number;
  /** M / N */
  readonly ratio: number;
  /** The most coefficients whose sites may have a variance above zero. */
  readonly mostFree: number;
  /** Whether all sites must share one variance, as in message passing. */
  readonly isPooled: boolean;
  /** Undefined if the posterior cannot be factored. A site of variance zero fixes its coefficient at zero. */
  read(sites: Gaussians, noise: number): Reading | undefined;
}

/** The least noise variance. Below it, a residual is lost in the rounding of AᵀA. */
export const NOISE_FLOOR = 1e-13;

/** Sites of mean zero and one variance. */
export function evenSites({ size, channels }: Likelihood, variance: number): Gaussians {
  return { mean: fresh(size * channels), variance: fresh(size).fill(variance) };
}
