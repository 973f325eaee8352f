import type { Posterior } from "../gp/posterior";
import { smallest } from "../statistics";
import { type Acquisition, logProbability } from "./acquisition";
import type { History } from "./history";

/** Returns the score at x. Given a gradient, it adds the score's own to it. */
export type Scorer = (x: ArrayLike<number>, gradient?: Float64Array) => number;

/** An acquisition function over a posterior, times a weight. */
export function scorerOf(posterior: Posterior, acquisition: Acquisition, best: number, weight = 1): Scorer {
  return (x, gradient) => {
    const belief = posterior.predict(x);
    const { value, byMean, byStd } = acquisition(belief, best);
    if (gradient) posterior.addGradient(belief.std, weight * byMean, weight * byStd, gradient);
    return weight * value;
  };
}

/**
 * The value to beat: the best mean at a trial, less `margin` standard deviations of the noise. Without the margin
 * a noisy search keeps measuring at its best point, which says little about where the minimum lies.
 */
export function targetOf(posterior: Posterior, { pending }: History, margin: number): number {
  const { noiseRatio, signalVariance } = posterior.evidence;
  const means = [...posterior.smoothed(), ...pending.map((point) => posterior.mean(point))];
  return smallest(means) - margin * Math.sqrt(noiseRatio * signalVariance);
}

/** Takes its own mean for the value of pending and failed trials, so that nothing seems left to learn there. */
export function believing(posterior: Posterior, { failed, pending }: History): Posterior {
  const points = [...failed.slice(-MAX_BELIEVED), ...pending.slice(-MAX_BELIEVED)];
  const means = points.map((point) => posterior.mean(point));
  return posterior.extend(points, means);
}

const MAX_BELIEVED = 128;

/** Above 1, because the objective's model knows nothing of a failing region, and so stays hopeful about it. */
const CAUTION = 5;

/** Halfway between the failure model's labels. */
export const FAILURE_LEVEL = 0.5;

/** After a failure, the risk may be this high, or this much above that of the safest success. */
const SAFE_RISK = 0.35;
const RISK_SLACK = 0.2;

/**
 * Adds the log probability that a trial succeeds. Where the values fall towards a failing region, the model grows so
 * sure of the rest that no such penalty can outweigh it. So the trial after a failure is kept on safe ground.
 */
export function avoiding(failures: Posterior | undefined, { hasJustFailed }: History, score: Scorer): Scorer {
  if (!failures) return score;
  const safety = scorerOf(failures, logProbability, FAILURE_LEVEL, CAUTION);
  const cautious: Scorer = (x, gradient) => score(x, gradient) + safety(x, gradient);
  if (!hasJustFailed) return cautious;
  const risks = failures.smoothed().filter((_, i) => failures.values[i] === 0);
  const limit = Math.max(SAFE_RISK, smallest(risks) + RISK_SLACK);
  return (x, gradient) => (failures.mean(x) > limit ? -Infinity : cautious(x, gradient));
}
