import { expectChoice, expectNumber, expectOptions } from "@sparsetune/linalg";
import { empiricalTuner, type Tuner } from "@sparsetune/tuner";
import type { PlanSettings } from "./driver/plan";
import type { Start } from "./scaling";

export interface SolverOptions {
  /** The rule for ε; `empiricalTuner()` by default. */
  readonly tuner?: Tuner;
  /** Runs exactly this many iterations. Without it, the solver stops when it has converged. */
  readonly iterations?: number;
  /** x has converged when an iteration changes it by less than this share of its length; 1e-6 by default. */
  readonly tolerance?: number;
  /** The most iterations to wait for convergence; 1,000 by default. */
  readonly maxIterations?: number;
  /** In the squared units of y. Without it, the solver estimates it. */
  readonly noiseVariance?: number;
  /** "scaled" by default. */
  readonly start?: Start;
}

export interface Settings extends PlanSettings {
  readonly noiseVariance: number | undefined;
  readonly start: Start;
}

const OPTIONS = ["tuner", "iterations", "tolerance", "maxIterations", "noiseVariance", "start"];
const MOST_ITERATIONS = 1e9;

export function resolveOptions(
  options: SolverOptions,
  solver: string,
  size: number,
  ownOptions: readonly string[] = [],
): Settings {
  expectOptions(options, solver, [...OPTIONS, ...ownOptions]);
  const {
    tuner = empiricalTuner(),
    iterations,
    maxIterations,
    tolerance = 1e-6,
    noiseVariance,
    start = "scaled",
  } = options;
  if (typeof tuner?.shape !== "function")
    throw new TypeError("tuner must be a tuner, such as empiricalTuner() or fixedTuner(0.5)");
  tuner.expectSize?.(size);
  if (iterations !== undefined && maxIterations !== undefined)
    throw new TypeError("Give iterations or maxIterations, not both");
  const early = iterations === undefined;
  const limit = early ? (maxIterations ?? 1000) : iterations;
  return {
    tuner,
    early,
    limit: expectNumber(limit, early ? "maxIterations" : "iterations", { integer: true, min: 1, max: MOST_ITERATIONS }),
    tolerance: expectNumber(tolerance, "tolerance", { min: 0 }),
    isNoiseGiven: noiseVariance !== undefined,
    noiseVariance: noiseVariance === undefined ? undefined : expectNumber(noiseVariance, "noiseVariance", { min: 0 }),
    start: expectChoice(start, "start", ["scaled", "paper"]),
  };
}
