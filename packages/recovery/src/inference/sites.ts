import { fresh } from "../vectors";

import type { Gaussians } from "./messages";
import type { Mixture } from "./mixture";

/**
 * A coefficient is free while its posterior mean square is above this share of its cavity's variance. It takes
 * twice as much to become free, so that none goes in and out for ever.
 */
const NEGLIGIBLE = 0.02;

/**
 * A site's mean grows with its variance over its cavity's, and with how many cavity deviations the damped mean lags
 * behind. Both are bounded, since without noise they would grow until rounding ruled the result.
 */
const NARROWEST_CAVITY = 1e-7;
const MOST_LAG = 10;

export interface Update {
  readonly sites: Gaussians;
  readonly cavities: Gaussians;
  /** The posterior that the new sites should give, together with the cavities. */
  readonly beliefs: Gaussians;
  readonly prior: Mixture;
  /** How many times the cavities' variances were raised before the beliefs were found. */
  readonly caution: number;
  /** The share of the way to go. */
  readonly step: number;
}

export interface Updated {
  readonly sites: Gaussians;
  readonly free: number;
  /** The posterior mean under the old sites. */
  readonly mean: Float64Array;
  /** The squared distance from there to the beliefs' mean, over the beliefs' total variance. */
  readonly move: number;
  /** The same distance, with each coefficient's part over its own cavity's variance. */
  readonly surprise: number;
  /** The log density of the cavities' means under the old sites, less a constant. */
  readonly logDensity: number;
}

/**
 * Moment matching, damped. A site and its cavity give the posterior mean m + g (q − m) and variance g τ, where the
 * gain g is variance / (variance + τ). Both move towards the beliefs, and the new site follows from them.
 */
export function updateSites({ sites, cavities, beliefs, prior, caution, step }: Update, isPooled: boolean): Updated {
  const size = sites.variance.length;
  const channels = sites.mean.length / size;
  const widest = Math.max(...prior.variances);
  const next = { mean: fresh(size * channels), variance: fresh(size) };
  const mean = fresh(size * channels);
  let [moved, surprise, spread, logDensity, free] = [0, 0, 0, 0, 0];
  for (let j = 0; j < size; j++) spread += beliefs.variance[j];

  for (let j = 0; j < size; j++) {
    const tau = cavities.variance[j];
    const variance = sites.variance[j];
    const gain = variance / (variance + tau);
    // A belief can be wider than its cavity, which no site of positive variance can match.
    const wanted = Math.min((isPooled ? spread / size : beliefs.variance[j]) / tau / caution, 1);
    const nextGain = gain + step * (wanted - gain);
    const nextVariance = Math.min(widest, (tau * nextGain) / Math.max(1 - nextGain, NARROWEST_CAVITY));
    const slack = MOST_LAG * Math.sqrt(tau);
    let distance = 0;
    let move = 0;
    let power = 0;
    for (let at = j; at < mean.length; at += size) {
      const q = cavities.mean[at];
      mean[at] = sites.mean[at] + gain * (q - sites.mean[at]);
      const target = beliefs.mean[at] + Math.max(-slack, Math.min(slack, (1 - step) * (mean[at] - beliefs.mean[at])));
      next.mean[at] = target + (nextVariance / tau) * (target - q);
      distance += (q - sites.mean[at]) ** 2;
      move += (beliefs.mean[at] - mean[at]) ** 2;
      power += beliefs.mean[at] ** 2;
    }
    logDensity -= 0.5 * (channels * Math.log(tau + variance) + distance / (tau + variance));
    const isFree = isPooled || power / channels + beliefs.variance[j] > (variance > 0 ? 1 : 2) * NEGLIGIBLE * tau;
    if (isFree || variance > 0) {
      moved += move;
      surprise += move / tau;
    }
    free += Number(isFree);
    if (isFree) next.variance[j] = nextVariance;
    else for (let at = j; at < mean.length; at += size) next.mean[at] = 0;
  }
  return { sites: next, free, surprise, mean, logDensity, move: moved / (channels * spread) || 0 };
}
