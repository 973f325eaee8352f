// Where a fit starts. Expectation propagation finds a local optimum, so several starts are tried.
import type { ExactLikelihood } from "./exact";
import { noiseOf, type Selection } from "./greedy";
import { evenSites, type Likelihood, NOISE_FLOOR } from "./messages";
import { firstPrior, type MixtureName, sparsePrior } from "./priors";
import type { Fit, Start } from "./propagate";

/** Small coefficients and noise look much alike, and what a fit has once taken as noise it seldom gives back. */
const FIRST_NOISE: Record<MixtureName, number> = { gaussian: 0.1, sparse: 0.1, "heavy-tailed": 1e-5 };

/** A prior variance this many times the usual leaves all to the data. */
const UNBOUNDED = 1e12;

/** Columns whose correlation is above this may stand in for each other. */
const ALIKE = 0.35;

/** The mean square of the coefficients, if they explain all of y. */
export function meanPower({ count, channels, size }: Likelihood): number {
  return count / channels / size;
}

/** Every coefficient is free. A Gaussian fit that explains most of y tells how large they are. */
export function evenStart(name: MixtureName, likelihood: Likelihood, ridge?: Fit): Start {
  const guide = ridge && ridge.noise < 0.5 ? ridge : undefined;
  const power = guide?.prior.variances[0] ?? meanPower(likelihood);
  // Only a tall A shows the noise whatever the prior.
  const noise =
    ridge && likelihood.ratio > 1.5 ? ridge.noise : Math.min(FIRST_NOISE[name], Math.max(guide?.noise ?? 1, 1e-4));
  return { prior: firstPrior(name, likelihood, power), noise, sites: evenSites(likelihood, power) };
}

/** Columns that nearly cancel need coefficients far larger than y. A fit that starts small never finds them. */
export function leastSquaresStart(likelihood: Likelihood): Start {
  const variance = UNBOUNDED * meanPower(likelihood);
  return {
    prior: firstPrior("gaussian", likelihood, variance),
    noise: FIRST_NOISE.gaussian,
    sites: evenSites(likelihood, variance),
  };
}

/** Only the picked coefficients are free. */
export function greedyStart(likelihood: ExactLikelihood, selection: Selection): Start {
  const { size, channels, count, dictionary } = likelihood;
  const { picked } = selection;
  const noise = Math.max(noiseOf(likelihood, selection), NOISE_FLOOR);
  const usual =
    (count * Math.max(1 - noise, 0.1)) / channels / picked.reduce((sum, j) => sum + dictionary.energies[j], 0);
  const slab = Math.max(usual, selection.power());
  const sites = evenSites(likelihood, 0);
  for (const j of picked) sites.variance[j] = slab;
  return { sites, noise, prior: sparsePrior((picked.length + 0.5) / (size + 1), slab) };
}

/** Greedy selection goes astray among columns that are much alike, so this frees those like a picked one too. */
export function neighboursStart(
  likelihood: ExactLikelihood,
  picked: readonly number[],
  { prior, noise }: Start,
): Start | undefined {
  const { dictionary, size, mostFree } = likelihood;
  const { energies } = dictionary;
  const likeness = new Float64Array(size);
  for (const [p, gram] of dictionary.gramRows(picked).entries()) {
    for (let j = 0; j < gram.length; j++) {
      const correlation = Math.abs(gram[j]) / Math.sqrt(energies[j] * energies[picked[p]]);
      if (correlation > likeness[j % size]) likeness[j % size] = correlation;
    }
  }
  const alike = [...likeness.keys()].filter((j) => likeness[j] > ALIKE);
  if (alike.length < 2 * picked.length || alike.length === size) return undefined;
  // Some room is left for others to become free.
  const free = alike.sort((i, j) => likeness[j] - likeness[i]).slice(0, 0.8 * mostFree);
  const sites = evenSites(likelihood, 0);
  for (const j of free) sites.variance[j] = (meanPower(likelihood) * size) / free.length;
  return { sites, prior, noise };
}
