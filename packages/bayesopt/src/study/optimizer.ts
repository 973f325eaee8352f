import { expectChoice, expectFlag, expectNumber, expectOptions } from "@sparsetune/linalg";
import { expectArray } from "../expect";
import { type History, withoutOutliers } from "../search/history";
import { METHOD_OPTIONS, type Method, toMethod } from "../search/method";
import type { SearchState } from "../search/state";
import { type Plan, suggest } from "../search/suggest";
import { Domain } from "../space/domain";
import type { Params, Space } from "../space/parameters";
import { Ledger } from "./ledger";
import { Model } from "./model";
import { failure, outcomeOf } from "./outcome";
import type { CompleteTrial, EarlierTrial, FailedTrial, FinishedTrial, PendingTrial, Trial } from "./trial";

export interface SearchOptions<S extends Space = Space> extends Partial<Method> {
  readonly seed?: number;
  /** The trials of an earlier run, or results from elsewhere. */
  readonly trials?: readonly EarlierTrial<S>[];
  /** How many trials fill the space before the model guides any. Earlier trials count. */
  readonly initial?: number;
  /** Whether a point is worth measuring again. The level of the noise is fitted either way. */
  readonly noisy?: boolean;
}

export interface OptimizerOptions<S extends Space = Space> extends SearchOptions<S> {
  readonly direction?: "minimize" | "maximize";
}

export const SEARCH_OPTIONS: readonly string[] = ["seed", "trials", "initial", "noisy", ...METHOD_OPTIONS];

/** A trial that `ask` gave, or any point of the space. */
type Told<S extends Space> = { readonly number?: number; readonly params: Params<S> };

/** Ask for a trial, evaluate it in any way, and tell the result. The trials are the whole state. */
export class Optimizer<S extends Space = Space> {
  readonly #plan: Plan & { domain: Domain<S> };
  readonly #sign: number;
  readonly #ledger: Ledger<S>;

  constructor(space: S, options: OptimizerOptions<NoInfer<S>> = {}) {
    const domain = new Domain(space);
    expectOptions(options, "Optimizer", ["direction", ...SEARCH_OPTIONS]);
    const direction = expectChoice(options.direction ?? "minimize", "direction", ["minimize", "maximize"]);
    this.#sign = direction === "minimize" ? 1 : -1;
    this.#plan = {
      domain,
      method: toMethod(options),
      seed: expectNumber(options.seed ?? 0, "seed", { integer: true }),
      initial: expectNumber(options.initial ?? 10, "initial", { min: 0, max: 10_000, integer: true }),
      noisy: expectFlag(options.noisy ?? false, "noisy"),
    };
    this.#ledger = new Ledger(domain);
    for (const [i, trial] of expectArray(options.trials ?? [], "trials").entries()) {
      this.#ledger.restore(trial, `trials[${i}]`);
    }
  }

  /** Every trial, the pending ones too, in the order of their numbers. */
  get trials(): readonly Trial<S>[] {
    return this.#ledger.trials;
  }

  /** The trial with the best observed value. With noise it is partly luck: see `model().recommended`. */
  get best(): CompleteTrial<S> | undefined {
    let best: CompleteTrial<S> | undefined;
    for (const trial of this.trials) {
      if (trial.status === "complete" && (!best || this.#sign * trial.value < this.#sign * best.value)) best = trial;
    }
    return best;
  }

  /** Whether every point of a finite space has been asked, so that `ask` would throw. */
  get exhausted(): boolean {
    return !this.#plan.noisy && this.#ledger.seen.size >= this.#plan.domain.size;
  }

  /** The next trial. Until it is told, further ones keep away from it. */
  ask(): PendingTrial<S> {
    const { domain } = this.#plan;
    if (this.exhausted) {
      throw new RangeError(`All ${domain.size} points of the space have been tried; noisy: true allows repeats`);
    }
    const { nextNumber: number, count, seen } = this.#ledger;
    const turn = { number, count, seen, last: this.#lastState(), improved: this.best?.number === number - 1 };
    const { point, state } = suggest(this.#plan, this.#history(), turn);
    const trial = { number, params: domain.decode(point), state };
    return this.#ledger.record(trial, { status: "pending" }, "trial") as PendingTrial<S>;
  }

  /** NaN or ±Infinity makes a failed trial. A trial that is not pending is kept as a further measurement. */
  tell(trial: Told<S>, value: number): FinishedTrial<S> {
    return this.#ledger.record(trial, outcomeOf(value, "value"), "trial") as FinishedTrial<S>;
  }

  /** `reason` is a message or an error. */
  fail(trial: Told<S>, reason: unknown): FailedTrial<S> {
    return this.#ledger.record(trial, failure(reason ?? "No reason was given"), "trial") as FailedTrial<S>;
  }

  /** Fits a model to the trials so far. It has no effect on later suggestions. */
  model(): Model<S> {
    const history = this.#history();
    if (history.values.length === 0) throw new RangeError("A model needs a complete trial, and there is none yet");
    return new Model(this.#plan, this.#sign, history, this.#lastState());
  }

  #history(): History {
    const history = this.#ledger.history(this.#sign);
    return this.#plan.method.warp ? withoutOutliers(history) : history;
  }

  #lastState(): SearchState | undefined {
    return this.trials.findLast(({ state }) => state)?.state;
  }
}
