// Expectation propagation (Minka, 2001) under a mixture prior. The prior and the noise are fitted along the way.
import { times } from "../vectors";
import { evenSites, type Gaussians, type Likelihood, NOISE_FLOOR } from "./messages";
import { type Beliefs, denoise, type Mixture, refit } from "./mixture";
import { updateSites } from "./sites";

export interface Start {
  readonly sites: Gaussians;
  readonly prior: Mixture;
  readonly noise: number;
}

/** The state after an iteration. It can start another run. */
export interface Fit extends Start {
  readonly cavities: Gaussians;
  readonly beliefs: Beliefs;
  /** The estimate of x. */
  readonly mean: Float64Array;
  readonly freedom: number;
  /** The log probability of y, less a constant. It is lowered by what an unconverged state may overstate. */
  readonly logEvidence: number;
  /** How far the state is from a fixed point. Below 1, it has converged. */
  readonly gap: number;
  readonly iterations: number;
}

/**
 * `tolerance` bounds the estimate's squared move, as a share of its posterior variance. The noise falls by at most
 * `fall` in an iteration: any faster, and the sites are left too sure of old errors.
 */
const PACES = {
  exact: { step: 0.8, fall: 0.3, tolerance: 3e-3, limit: 50 },
  pooled: { step: 1, fall: 0.2, tolerance: 1e-3, limit: 100 },
};
const SHORTEST_STEP = 0.3;
/** A variance has settled when its logarithm moves by less than this. */
const VARIANCE_TOLERANCE = 0.04;
/** With fewer degrees of freedom than this, the noise is so uncertain that it need not settle as finely. */
const AMPLE_FREEDOM = 20;

const paceOf = ({ isPooled }: Likelihood): (typeof PACES)["exact"] => PACES[isPooled ? "pooled" : "exact"];
const varianceGap = (next: number, last: number): number => (Math.log(next / last) / VARIANCE_TOLERANCE) ** 2;

/** Yields each iteration, until one is not finite or frees too much. `givenNoise` is approached from above. */
export function* propagate(likelihood: Likelihood, start: Start, givenNoise?: number): Generator<Fit, void> {
  const { isPooled, size, channels } = likelihood;
  const pace = paceOf(likelihood);
  const isGaussian = start.prior.shares.length === 1;
  let { sites, prior, noise } = start;
  let [step, lastMove, floor] = [pace.step, Infinity, NOISE_FLOOR];
  for (let iterations = 1; Number.isFinite(noise); iterations++) {
    const reading = likelihood.read(sites, noise);
    if (!reading) {
      floor = 100 * noise;
      noise = floor;
      continue;
    }
    // A residual beyond the assumed noise shows that the cavities claim too much, unless the caller vouches for it.
    const isPinned = givenNoise !== undefined && noise <= Math.max(givenNoise, floor);
    const caution = isPinned ? 1 : Math.max(1, reading.noise / noise);
    const cavities = { ...reading.cavities, variance: times(reading.cavities.variance, caution) };
    // A grid's many shares would follow the early, rough cavities too far.
    prior = refit(cavities, prior, prior.isGrid ? 0 : 1);
    const { beliefs, logDensity, refitted } = denoise(cavities, prior);
    const updated = updateSites({ sites, cavities: reading.cavities, beliefs, prior, caution, step }, isPooled);
    const nextNoise = Math.max(givenNoise ?? reading.noise, pace.fall * noise, floor);

    const { freedom } = reading;
    let gap = updated.move / pace.tolerance;
    if (givenNoise === undefined) gap += varianceGap(nextNoise, noise) * Math.min(1, freedom / AMPLE_FREEDOM);
    else gap += varianceGap(Math.max(givenNoise, floor), noise);
    if (isGaussian) gap += varianceGap(refitted.variances[0], sites.variance[0]);
    // Away from a fixed point the evidence is off, except under a Gaussian prior, which the sites match exactly.
    const claimed = reading.logDensity + (isGaussian ? 0 : logDensity - updated.logDensity);
    if (!Number.isFinite(gap + claimed)) return;
    // No prior can make y likelier than a perfect fit does.
    if (claimed > 1 - 0.5 * likelihood.count * Math.log(noise)) gap = Infinity;
    const allowance = pace.tolerance * size * channels;
    const logEvidence =
      claimed - (isGaussian ? 0 : Math.max(0, allowance * (gap - 1), updated.surprise - 10 * allowance));
    yield {
      sites,
      prior,
      noise,
      cavities,
      beliefs,
      mean: isPooled ? beliefs.mean : updated.mean,
      freedom,
      logEvidence,
      gap,
      iterations,
    };
    if (updated.free > likelihood.mostFree) return;

    const isSwinging = updated.move > lastMove && nextNoise > 0.8 * noise;
    step = isSwinging ? Math.max(SHORTEST_STEP, 0.7 * step) : Math.min(pace.step, 1.1 * step);
    lastMove = updated.move;
    sites = isGaussian ? evenSites(likelihood, refitted.variances[0]) : updated.sites;
    [prior, noise] = [refitted, nextNoise];
  }
}

/** Runs until it converges, or else gives the iteration that came closest. Undefined if it diverged at once. */
export function settle(likelihood: Likelihood, start: Start, givenNoise?: number): Fit | undefined {
  let best: Fit | undefined;
  for (const fit of propagate(likelihood, start, givenNoise)) {
    best = !best || fit.gap < best.gap ? fit : { ...best, iterations: fit.iterations };
    if (fit.gap < 1 || fit.iterations >= paceOf(likelihood).limit) break;
  }
  return best;
}
