import { addTimes, columnSquares, copyOf, fresh, scaleColumns } from "../vectors";
import type { PriorName } from "./priors";
import type { Candidate } from "./search";

/** One term of the average. The one for x = 0 has no candidate. */
export interface Part {
  readonly weight: number;
  readonly mean: Float64Array;
  readonly candidate?: Candidate;
}

/** The posterior, averaged over the credible priors. */
export interface Verdict {
  readonly mean: Float64Array;
  /** For each channel. */
  readonly variance: Float64Array;
  readonly support: number[];
  readonly noise: number;
  readonly prior: PriorName;
  readonly parts: readonly Part[];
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
  const winner = ranked[0].score > blank.score ? ranked[0] : undefined;
  const top = (winner ?? blank).score;
  const credible = ranked.filter(
    ({ name, score }, place) => score > top - CREDIBLE && ranked.findIndex((other) => other.name === name) === place,
  );
  // Once some prior beats x = 0, averaging with zero would only shrink a real effect.
  const total = credible.reduce((sum, { score }) => sum + Math.exp(score - top), winner ? 0 : 1);
  const parts: Part[] = credible.map((candidate) => {
    const { score, fit, units } = candidate;
    return { candidate, weight: Math.exp(score - top) / total, mean: scaleColumns(fit.mean, units) };
  });
  if (!winner) parts.push({ weight: 1 / total, mean: fresh(size * channels) });

  const mean = parts.reduce((sum, part) => addTimes(sum, part.weight, part.mean), fresh(size * channels));
  const variance = fresh(size);
  let noise = 0;
  for (const { candidate, weight, mean: own } of parts) {
    noise += weight * (candidate?.fit ?? blank).noise;
    addTimes(variance, weight / channels, columnSquares(addTimes(copyOf(own), -1, mean), size));
    if (candidate)
      addTimes(
        variance,
        weight,
        scaleColumns(
          candidate.fit.beliefs.variance,
          candidate.units.map((unit) => unit * unit),
        ),
      );
  }
  return {
    mean,
    variance,
    noise,
    parts,
    winner,
    prior: winner?.name ?? "none",
    support: winner ? supportOf(winner) : [],
  };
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
  // Columns that are much alike hide each other. Then a few that explain y together stand for them, unless the
  // fit has ruled them out.
  const largest = powers.reduce((one, other) => Math.max(one, other));
  const open = picked.filter((j) => beliefs.inclusion[j] > 0.1 && powers[j] + beliefs.variance[j] > 1e-4 * largest);
  return clear.length > open.length / 2 ? clear : [...new Set([...clear, ...open])].sort((i, j) => i - j);
}
