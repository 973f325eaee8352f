// Exact SBL with pruning: a variance for each coefficient, fitted by MacKay's update. With several snapshots those
// variances are well determined, and neighbouring columns can share a source that lies between them.
import { columnSquares, scaleColumns } from "../vectors";
import { evenSites, type Gaussians, type Likelihood, NOISE_FLOOR } from "./messages";
import type { Fit, Start } from "./propagate";

const MOST_ITERATIONS = 1000;
/** The fit has settled when an iteration changes the log evidence by less than this. */
const TOLERANCE = 0.02;
/** A coefficient goes when its prior variance is below this share of its cavity's. */
const NEGLIGIBLE = 1e-4;

export function fitRelevance(likelihood: Likelihood, start: Start, givenNoise?: number): Fit | undefined {
  const { size, channels } = likelihood;
  const sites = { ...evenSites(likelihood, 0), variance: start.sites.variance.slice() };
  // What it costs to name a coefficient and its variance.
  const price = Math.log(size) + 0.5 * Math.log(channels) + 1;
  let { noise } = start;
  let [lastDensity, iterations] = [-Infinity, 0];
  while (++iterations <= MOST_ITERATIONS) {
    const reading = likelihood.read(sites, noise);
    if (!reading) return undefined;
    const { cavities, logDensity, freedom } = reading;
    const gains = sites.variance.map((variance, j) => variance / (variance + cavities.variance[j]));
    const powers = columnSquares(cavities.mean, size).map((power) => power / channels);
    const isSettled = Math.abs(logDensity - lastDensity) < TOLERANCE;
    lastDensity = logDensity;

    const free = [...gains.keys()].filter((j) => gains[j] > 0);
    const worth = (j: number): number =>
      (channels / 2) * ((gains[j] * powers[j]) / cavities.variance[j] + Math.log1p(-Math.min(gains[j], 1 - 1e-16)));
    // Neighbours hide each other's worth, so only the least worthy half of the doubtful ones go at a time.
    const doubtful = isSettled ? free.filter((j) => worth(j) < price).sort((i, j) => worth(i) - worth(j)) : [];
    if ((isSettled && doubtful.length === 0) || iterations === MOST_ITERATIONS) {
      const beliefs = beliefsOf(cavities, gains);
      const logEvidence = logDensity - price * free.length;
      return {
        ...start,
        sites,
        noise,
        cavities,
        beliefs,
        mean: beliefs.mean,
        freedom,
        logEvidence,
        gap: isSettled ? 0 : 1,
        iterations,
      };
    }
    for (const j of free)
      sites.variance[j] = gains[j] > NEGLIGIBLE || powers[j] > cavities.variance[j] ? gains[j] * powers[j] : 0;
    for (const j of doubtful.slice(0, Math.ceil(doubtful.length / 2))) sites.variance[j] = 0;
    noise = Math.max(givenNoise ?? reading.noise, 0.3 * noise, NOISE_FLOOR);
  }
  return undefined;
}

function beliefsOf({ mean, variance }: Gaussians, gains: Float64Array): Fit["beliefs"] {
  return { mean: scaleColumns(mean, gains), variance: scaleColumns(variance, gains), inclusion: gains.map(Math.sign) };
}
