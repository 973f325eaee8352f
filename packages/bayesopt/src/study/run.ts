import { describe, expectCount, expectNumber, expectOptions } from "@sparsetune/linalg";
import { expectFunction } from "../expect";
import type { Params, Space } from "../space/parameters";
import { BROKEN_START } from "./ledger";
import type { Model, Prediction } from "./model";
import { Optimizer, SEARCH_OPTIONS, type SearchOptions } from "./optimizer";
import type { CompleteTrial, FinishedTrial, PendingTrial, Trial } from "./trial";

export interface TrialContext {
  readonly number: number;
  /** Aborts when the run is stopping, so that long work can stop too. */
  readonly signal: AbortSignal;
}

export type Objective<S extends Space> = (params: Params<S>, context: TrialContext) => number | PromiseLike<number>;

export interface RunOptions<S extends Space = Space> extends SearchOptions<S> {
  /** How many trials there are at the end. Earlier trials count, so the same call resumes a run. */
  readonly budget?: number;
  /** How many evaluations may be under way at once. */
  readonly concurrency?: number;
  readonly signal?: AbortSignal;
  /** Called as each trial finishes, and awaited. An error from it ends the run. */
  readonly onTrial?: (trial: FinishedTrial<S>) => unknown;
  /** The run gives up after this many failures with no success, unless an evaluation under way then succeeds. */
  readonly patience?: number;
}

export interface Result<S extends Space = Space> {
  /** The best observed value. */
  readonly best: CompleteTrial<S>;
  /** The best predicted point, which is the one to trust when values are noisy. */
  readonly recommended: Prediction<S>;
  readonly importance: ReturnType<Model<S>["importance"]>;
  readonly trials: readonly Trial<S>[];
  readonly status: "budget-spent" | "space-exhausted" | "aborted";
}

export function minimize<S extends Space>(
  objective: Objective<S>,
  space: S,
  options: RunOptions<NoInfer<S>> = {},
): Promise<Result<S>> {
  return run("minimize", objective, space, options);
}

export function maximize<S extends Space>(
  objective: Objective<S>,
  space: S,
  options: RunOptions<NoInfer<S>> = {},
): Promise<Result<S>> {
  return run("maximize", objective, space, options);
}

const RUN_OPTIONS = ["budget", "concurrency", "signal", "onTrial", "patience", ...SEARCH_OPTIONS];

async function run<S extends Space>(
  direction: "minimize" | "maximize",
  objective: Objective<S>,
  space: S,
  options: RunOptions<S>,
): Promise<Result<S>> {
  expectFunction(objective, "The objective");
  expectOptions(options, direction, RUN_OPTIONS);
  const { budget = 50, concurrency = 1, patience = BROKEN_START, signal, onTrial, ...search } = options;
  const optimizer = new Optimizer(space, { ...search, direction });
  expectCount(budget, "budget");
  expectNumber(concurrency, "concurrency", { min: 1, max: 1024, integer: true });
  expectCount(patience, "patience");
  if (onTrial !== undefined) expectFunction(onTrial, "onTrial");
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw new TypeError(`signal must be an AbortSignal, but it is ${describe(signal)}`);
  }

  const stop = new AbortController();
  const abort = (): void => stop.abort(signal?.reason);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  const earlier = optimizer.trials;
  const unfinished = earlier.filter((trial): trial is PendingTrial<S> => trial.status === "pending");
  let started = earlier.length - unfinished.length;
  // A result from elsewhere has no state, and is no sign that this objective works.
  let hasSucceeded = earlier.some(({ status, state }) => status === "complete" && state);
  /** What the objective threw before its first success. */
  const causes: unknown[] = [];
  /** What ended the run. */
  const faults: unknown[] = [];
  // Each evaluation has its own signal, so that listeners do not pile up on one.
  const underWay = new Map<AbortController, Promise<unknown>>();
  stop.signal.addEventListener("abort", () => {
    for (const controller of underWay.keys()) controller.abort(stop.signal.reason);
  });

  async function evaluate(trial: PendingTrial<S>, own: AbortSignal): Promise<FinishedTrial<S> | undefined> {
    try {
      const value = await objective({ ...trial.params }, { number: trial.number, signal: own });
      if (!Number.isFinite(value)) {
        throw new TypeError(`The objective must return a finite number, but it returned ${describe(value)}`);
      }
      hasSucceeded = true;
      return optimizer.tell(trial, value);
    } catch (cause) {
      // An evaluation that was cut short says nothing about its point. It stays pending, for a later run.
      if (stop.signal.aborted) return undefined;
      if (!hasSucceeded) causes.push(cause ?? new Error(`The objective threw ${cause}`));
      return optimizer.fail(trial, cause);
    }
  }

  function launch(trial: PendingTrial<S>): Promise<FinishedTrial<S> | undefined> {
    const controller = new AbortController();
    // It is listed first, because the objective may abort the run before it returns.
    underWay.set(controller, Promise.resolve());
    const evaluation = evaluate(trial, controller.signal).finally(() => underWay.delete(controller));
    underWay.set(controller, evaluation);
    return evaluation;
  }

  /** Failures tend to come back sooner than successes, so the evaluations under way get their say first. */
  async function expectHope(): Promise<void> {
    while (!hasSucceeded && causes.length >= patience && !stop.signal.aborted) {
      if (underWay.size === 0) throw causes[0];
      await Promise.race(underWay.values());
    }
  }

  async function work(): Promise<void> {
    while (!stop.signal.aborted && started < budget && (unfinished.length > 0 || !optimizer.exhausted)) {
      started++;
      const finished = await launch(unfinished.shift() ?? optimizer.ask());
      if (finished) await onTrial?.(finished);
      // With a synchronous objective, nothing else would give a timer or Ctrl-C the chance to abort.
      if (signal) await new Promise((resolve) => setTimeout(resolve));
      await expectHope();
    }
  }

  function giveUp(fault: unknown): void {
    faults.push(fault);
    stop.abort(fault);
  }

  await Promise.all(Array.from({ length: concurrency }, () => work().catch(giveUp)));
  signal?.removeEventListener("abort", abort);
  if (faults.length > 0) throw faults[0];
  return conclude(optimizer, budget, stop.signal, causes);
}

function conclude<S extends Space>(
  optimizer: Optimizer<S>,
  budget: number,
  stop: AbortSignal,
  causes: unknown[],
): Result<S> {
  const { best, trials } = optimizer;
  if (!best) {
    stop.throwIfAborted();
    throw causes[0] ?? new RangeError(`All ${trials.length} earlier trials failed, and there is no room for another`);
  }
  const finished = trials.filter(({ status }) => status !== "pending").length;
  const early = stop.aborted ? "aborted" : "space-exhausted";
  const model = optimizer.model();
  const status = finished >= budget ? "budget-spent" : early;
  return { best, recommended: model.recommended, importance: model.importance(), trials, status };
}
