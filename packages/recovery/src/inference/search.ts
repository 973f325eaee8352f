// Which priors are fitted to a signal, and from which starts.
import type { Matrix } from "@sparsetune/linalg";
import { ExactLikelihood } from "./exact";
import { bestSelection } from "./greedy";
import type { Likelihood } from "./messages";
import { denoise, refit } from "./mixture";
import { pooledLikelihood } from "./pooled";
import { firstPrior, handicap, type PriorName } from "./priors";
import { type Fit, type Start, settle } from "./propagate";
import { fitRelevance } from "./relevance";
import { evenStart, greedyStart, leastSquaresStart, meanPower, neighboursStart } from "./starts";
import type { View } from "./views";

export interface Candidate {
  readonly name: PriorName;
  readonly likelihood: Likelihood;
  readonly fit: Fit;
  /** The log evidence, less the prior's handicap. */
  readonly score: number;
  /** What the fit's x must be multiplied by, coefficient by coefficient. */
  readonly units: Float64Array;
  /** The columns that greedy selection needed to explain y. */
  readonly picked: readonly number[];
}

/** A fit that leaves more of y to noise than this may have missed many small coefficients. */
const CLEAR_NOISE = 0.03;
/** A column is in doubt once the others explain all but this share of it. */
const DISTINCT = 0.25;
/** The log density by which a heavy-tailed prior must explain the cavities better to be worth fitting. */
const RIVAL_MARGIN = 2;

/** The fits that compete for one signal in one view. */
export function search({ dictionary, whitener, units }: View, y: Matrix, givenNoise: number | undefined): Candidate[] {
  const candidates: Candidate[] = [];
  const exact = dictionary && new ExactLikelihood(dictionary, y);
  const most = exact ? Math.min((exact.size * exact.ratio) / 2, exact.mostFree) : 0;
  const selection = exact && bestSelection(exact, "gain", most);
  const picked = selection?.picked ?? [];

  function enter(name: PriorName, likelihood: Likelihood, start: Start, fitter = settle): Fit | undefined {
    const fit = fitter(likelihood, { ...start, noise: Math.max(start.noise, givenNoise ?? 0) }, givenNoise);
    if (fit)
      candidates.push({
        name,
        likelihood,
        fit,
        units,
        picked,
        score: fit.logEvidence - handicap(name, likelihood.size),
      });
    return fit;
  }

  const isWhole = exact && exact.mostFree === exact.size;
  const leastSquares = isWhole && exact.ratio > 1 ? enter("gaussian", exact, leastSquaresStart(exact)) : undefined;
  if (exact && selection && picked.length > 0) {
    const start = greedyStart(exact, selection);
    const fit = enter("sparse", exact, start);
    if (fit && bestOf(fit, leastSquares) === fit && isDistinct(exact, fit) && isClear(exact, fit, most))
      return candidates;
    const wider = neighboursStart(exact, picked, start);
    const best = bestOf(fit, wider && enter("sparse", exact, wider));
    // Message passing cannot tell similar columns apart any better.
    if (!isWhole && best && isClear(exact, best, most)) return candidates;
  }

  const whole = isWhole ? exact : pooledLikelihood(whitener(), y);
  const ridge = bestOf(enter("gaussian", whole, evenStart("gaussian", whole)), leastSquares);
  for (const name of ["sparse", "heavy-tailed"] as const) enter(name, whole, evenStart(name, whole, ridge));
  if (whole === exact && whole.channels > 2) enter("individual", whole, evenStart("gaussian", whole), fitRelevance);
  return candidates;
}

function bestOf(one: Fit | undefined, other: Fit | undefined): Fit | undefined {
  return one && other && other.logEvidence > one.logEvidence ? other : (one ?? other);
}

/** Whether no column lies so close to the span of the free ones that it could stand in for one of them. */
function isDistinct({ dictionary: { energies } }: ExactLikelihood, { cavities, noise }: Fit): boolean {
  return cavities.variance.every((variance, j) => noise / variance >= DISTINCT * energies[j]);
}

/** Whether few columns explain nearly all of y, and no other prior is likely to do better. */
function isClear(likelihood: Likelihood, { gap, noise, sites, cavities, prior }: Fit, most: number): boolean {
  if (gap >= 1 || noise > CLEAR_NOISE || sites.variance.filter((variance) => variance > 0).length > most) return false;
  const rival = refit(cavities, firstPrior("heavy-tailed", likelihood, meanPower(likelihood)), 2);
  return denoise(cavities, rival).logDensity < denoise(cavities, prior).logDensity + RIVAL_MARGIN;
}
