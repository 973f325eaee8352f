import { addTimes, columnSquares, scaleColumns } from "../vectors";
import type { PriorName } from "./priors";
import type { Candidate } from "./search";

/** The posterior, averaged over the credible priors. */
export interface Verdict {
  readonly mean: Float64Array;
  /** For each channel. */
  readonly variance: Float64Array;
  readonly support: number[];
  readonly noise: number;
  readonly prior: PriorName;
  /** The best fit. There is none when y is best taken as noise. */
  readonly winner?: Candidate;
}

/** A prior this far behind the best in log evidence has under 5% of its weight, and is left out. */
const CREDIBLE = 3;

/** The score and noise of x = 0. */
export interface Blank {
  readonly score: number;
  readonly noise: number;
}

/** Averages each prior's best fit, weighted by its evidence. */
export function decide(candidates: readonly Candidate[], blank: Blank): Verdict {
  const { size, channels } = candidates[0].likelihood;
  const ranked = candidates.toSorted((a, b) => b.score - a.score);
  const top = Math.max(blank.score, ranked[0]?.score ?? -Infinity);
  const weigh = (score: number): number => (score > top - CREDIBLE ? Math.exp(score - top) : 0);
  const credible = ranked.filter(
    ({ name, score }, place) => weigh(score) > 0 && ranked.findIndex((other) => other.name === name) === place,
  );
  const total = credible.reduce((sum, { score }) => sum + weigh(score), weigh(blank.score));

  const means = credible.map(({ fit, units }) => scaleColumns(fit.mean, units));
  const mean = new Float64Array(size * channels);
  let noise = (weigh(blank.score) / total) * blank.noise;
  credible.forEach(({ score, fit }, index) => {
    addTimes(mean, weigh(score) / total, means[index]);
    noise += (weigh(score) / total) * fit.noise;
  });

  const variance = addTimes(new Float64Array(size), weigh(blank.score) / total / channels, columnSquares(mean, size));
  credible.forEach(({ score, fit, units }, index) => {
    const apart = columnSquares(addTimes(means[index], -1, mean), size);
    const own = fit.beliefs.variance.map((value, j) => value * units[j] * units[j] + apart[j] / channels);
    addTimes(variance, weigh(score) / total, own);
  });

  const winner = top > blank.score ? ranked[0] : undefined;
  return { mean, variance, noise, winner, prior: winner?.name ?? "none", support: winner ? supportOf(winner) : [] };
}

/**
 * The coefficients that are more likely non-zero than not. A prior that expects few zeros says that of every
 * coefficient, so there the estimate must also stand out: by two standard deviations, for one channel.
 */
function supportOf({
  name,
  likelihood: { size, channels },
  fit: { mean, beliefs, prior },
  picked,
}: Candidate): number[] {
  const expectsZeros = name === "individual" || (name === "sparse" && prior.shares[0] >= 0.5);
  const threshold = expectsZeros ? 0 : channels + 3 * Math.sqrt(channels);
  const powers = columnSquares(mean, size);
  const clear = [...powers.keys()].filter(
    (j) => beliefs.inclusion[j] > 0.5 && powers[j] > threshold * beliefs.variance[j],
  );
  // Columns that are much alike hide each other. Then a few that explain y together stand for them.
  return clear.length > picked.length / 2 ? clear : [...new Set([...clear, ...picked])].sort((i, j) => i - j);
}
