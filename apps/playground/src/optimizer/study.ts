import { type FinishedTrial, Optimizer, type RealParameter, real, textbookMethod } from "@sparsetune/bayesopt";
import { compileFormula } from "./formula";

export interface Problem {
  readonly formula: string;
  readonly low: number;
  readonly high: number;
  readonly direction: "minimize" | "maximize";
  /** How many trials to run. */
  readonly count: number;
}

type Space = { x: RealParameter };

/** A study after its last trial. Until a trial succeeds there is no `best`, and `beliefs` is empty. */
export interface Study {
  readonly truth: readonly (readonly [x: number, value: number])[];
  readonly beliefs: readonly Record<"x" | "mean" | "low" | "high" | "improvement", number>[];
  readonly trials: readonly FinishedTrial<Space>[];
  readonly best?: { readonly x: number; readonly value: number };
  readonly next: number;
}

const POINTS = 401;

/** Trials follow from the seed, so a longer study begins as a shorter one does. */
export function runStudy({ formula, low, high, direction, count }: Problem): Study {
  const f = compileFormula(formula);
  if (!(low < high && Number.isFinite(high - low)))
    throw new Error("From and To must be numbers, with From the lower.");
  const grid = Array.from({ length: POINTS }, (_, i) => Math.min(high, low + (high - low) * (i / (POINTS - 1))));
  const truth = grid.map((x) => [x, f(x)] as const);
  if (!truth.some(([, value]) => Number.isFinite(value)))
    throw new Error(`The formula has no finite real value between ${low} and ${high}.`);

  // No trust region or warp, so that the drawn curve explains the next trial. Priors steady the first fits.
  const method = { ...textbookMethod, kernel: "matern52", mean: "fitted", priors: true } as const;
  const optimizer = new Optimizer({ x: real(low, high) }, { ...method, direction, initial: 3, seed: 1 });
  const trials = Array.from({ length: count }, () => {
    const trial = optimizer.ask();
    return optimizer.tell(trial, f(trial.params.x));
  });

  const { best } = optimizer;
  const model = best && optimizer.model();
  const beliefs = grid.flatMap((x) => {
    if (!model) return [];
    const { value: mean, low, high, risk } = model.predict({ x });
    // A trial that fails improves nothing.
    return { x, mean, low, high, improvement: (1 - risk) * model.expectedImprovement({ x }) };
  });
  return {
    truth,
    beliefs,
    trials,
    best: best && { ...best.params, value: best.value },
    next: optimizer.ask().params.x,
  };
}
