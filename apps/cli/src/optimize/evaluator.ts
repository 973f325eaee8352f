import type { Params, Space } from "@sparsetune/bayesopt";

export interface Task {
  readonly number: number;
  readonly params: Params<Space>;
}

/** A trial's result, or why it has none. */
export type Outcome = { readonly value: number } | { readonly reason: string };

/** A way to evaluate trials: a formula, a program, or workers behind a queue. */
export interface Evaluator {
  /** It rejects if the signal aborts, or for a fault that is not this trial's. The trial then stays pending. */
  evaluate(task: Task, signal: AbortSignal): Promise<Outcome>;
  /** How many trials could run now; one by default. */
  capacity?(): number;
  /** Called once a trial's outcome is safely recorded. */
  forget?(task: Task): void;
  close?(): Promise<void>;
}
