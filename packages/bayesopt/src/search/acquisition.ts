// How promising a point is, when lower values are better. The optimizer takes the point with the highest score.
import { expectNumber } from "@sparsetune/linalg";
import type { Belief } from "../gp/posterior";
import { logDistribution, logImprovement } from "./normal";

/** A score and its derivatives by the belief's mean and standard deviation. */
export interface Score {
  readonly value: number;
  readonly byMean: number;
  readonly byStd: number;
}

/** `best` is the value to beat. */
export type Acquisition = (belief: Belief, best: number) => Score;

/** EI = std h(z), with z = (best − mean) / std. */
const logEi: Acquisition = ({ mean, std }, best) => {
  const z = (best - mean) / std;
  const { value, slope } = logImprovement(z);
  return { value: value + Math.log(std), byMean: -slope / std, byStd: (1 - slope * z) / std };
};

const ei: Acquisition = (belief, best) => {
  const { value, byMean, byStd } = logEi(belief, best);
  const improvement = Math.exp(value);
  return { value: improvement, byMean: improvement * byMean, byStd: improvement * byStd };
};

/** How far mean − width × std lies below the best. */
export function confidenceBound(width: number): Acquisition {
  return ({ mean, std }, best) => ({ value: best - mean + width * std, byMean: -1, byStd: width });
}

/** The log of the probability that the value lies below `best`. */
export const logProbability: Acquisition = ({ mean, std }, best) => {
  const z = (best - mean) / std;
  const { value, slope } = logDistribution(z);
  return { value, byMean: -slope / std, byStd: (-slope * z) / std };
};

const BOUND_WIDTH = 2;

export const ACQUISITIONS = { "log-ei": logEi, ei, "confidence-bound": confidenceBound(BOUND_WIDTH) } as const;
export type AcquisitionName = keyof typeof ACQUISITIONS;

/** The log of `expectedImprovement`, which stays accurate where that underflows. */
export function logExpectedImprovement(mean: number, std: number, best: number): number {
  const belief = expectBelief(mean, std);
  const gain = expectNumber(best, "best") - mean;
  return Number.isFinite(gain / std) ? logEi(belief, best).value : Math.log(Math.max(gain, 0));
}

/** E max(best − f, 0) for a normal f. To maximise, negate the mean and the best. */
export function expectedImprovement(mean: number, std: number, best: number): number {
  return Math.exp(logExpectedImprovement(mean, std, best));
}

/** mean − width × std */
export function lowerConfidenceBound(mean: number, std: number, width: number = BOUND_WIDTH): number {
  return -confidenceBound(expectNumber(width, "width", { min: 0 }))(expectBelief(mean, std), 0).value;
}

function expectBelief(mean: number, std: number): Belief {
  return { mean: expectNumber(mean, "mean"), std: expectNumber(std, "std", { min: 0 }) };
}
