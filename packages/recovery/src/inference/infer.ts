import type { Matrix } from "@sparsetune/linalg";
import { NOISE_FLOOR } from "./messages";
import { refine } from "./refine";
import { search } from "./search";
import { decide, type Verdict } from "./verdict";
import type { View } from "./views";

export interface Inference extends Verdict {
  readonly iterations: number;
  readonly isPooled: boolean;
}

export interface Known {
  readonly givenNoise?: number;
  /** Whether A or y has been rounded to float32. That of a smooth matrix has a pattern, which would pass for terms. */
  readonly isSingle: boolean;
}

/** The answer to y = 0. */
export function silence(size: number, channels: number): Inference {
  const [mean, variance] = [new Float64Array(size * channels), new Float64Array(size)];
  return { mean, variance, support: [], parts: [], noise: 0, prior: "none", iterations: 0, isPooled: false };
}

/** The posterior of x, given measurements of mean square 1. Each row of y has as many values as A has rows. */
export function infer(views: readonly View[], y: Matrix, { givenNoise, isSingle }: Known): Inference {
  const first = inferOnce(views, y, givenNoise);
  // A given noise that the first fit could honour leaves nothing to find.
  if (givenNoise !== undefined && givenNoise >= NOISE_FLOOR) return first;
  return refine(first, views[0], y, isSingle, (rest) => inferOnce(views, rest));
}

function inferOnce(views: readonly View[], y: Matrix, givenNoise?: number): Inference {
  const boundedNoise = givenNoise && Math.min(givenNoise, 1 / NOISE_FLOOR);
  const candidates = views.flatMap((view) => search(view, y, boundedNoise));
  if (candidates.length === 0)
    throw new RangeError("No fit was finite: the values of A, y and noiseVariance differ too much in size");
  const noise = Math.max(boundedNoise ?? 1, NOISE_FLOOR);
  const verdict = decide(candidates, { noise, score: -0.5 * y.data.length * (Math.log(noise) + 1 / noise) });
  const iterations = candidates.reduce((sum, { fit }) => sum + fit.iterations, 0);
  return { ...verdict, iterations, isPooled: (verdict.winner ?? candidates[0]).likelihood.isPooled };
}
