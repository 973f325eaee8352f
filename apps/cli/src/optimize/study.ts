import { setMaxListeners } from "node:events";
import type { FinishedTrial, Optimizer, PendingTrial, Trial } from "@sparsetune/bayesopt";
import type { Evaluator } from "./evaluator";

export interface StudyOptions {
  readonly budget: number;
  /** The evaluator's capacity by default. */
  readonly concurrency?: number;
  readonly signal: AbortSignal;
  /** Called as a trial starts and as it ends. */
  readonly record: (trial: Trial) => void;
  readonly onFinished: (trial: FinishedTrial, finished: number) => void;
}

/** A run gives up after this many failures with no success, since the program is then likely to be broken. */
const PATIENCE = 10;
/** How often to look for workers that have joined. */
const LOOK_EVERY_MS = 200;

/**
 * Unlike the library's `minimize`, this records a trial before it starts, so that a later run can collect it from a
 * worker, and it follows the number of workers.
 */
export async function runStudy(optimizer: Optimizer, evaluator: Evaluator, options: StudyOptions): Promise<void> {
  const { budget, concurrency, record, onFinished } = options;
  const faulted = new AbortController();
  const signal = AbortSignal.any([options.signal, faulted.signal]);
  setMaxListeners(0, signal);
  const unfinished = optimizer.trials.filter((trial): trial is PendingTrial => trial.status === "pending");
  let finished = optimizer.trials.length - unfinished.length;
  let [running, failures] = [0, 0];
  let wake = (): void => {};

  async function evaluate(trial: PendingTrial): Promise<void> {
    const outcome = await evaluator.evaluate(trial, signal);
    const told = "value" in outcome ? optimizer.tell(trial, outcome.value) : optimizer.fail(trial, outcome.reason);
    record(told);
    evaluator.forget?.(trial);
    onFinished(told, ++finished);
    if (told.status === "failed") failures++;
  }

  function start(): void {
    const trial = unfinished[0] ?? optimizer.ask();
    if (!unfinished.shift()) record(trial);
    running++;
    evaluate(trial)
      .catch((fault) => signal.aborted || faulted.abort(fault))
      .finally(() => {
        running--;
        wake();
      });
  }

  const hasWork = (): boolean =>
    !signal.aborted &&
    finished + running < budget &&
    (unfinished.length > 0 || !optimizer.exhausted) &&
    (failures < PATIENCE || optimizer.best !== undefined);

  while (hasWork() || running > 0) {
    try {
      if (hasWork() && running < (concurrency ?? evaluator.capacity?.() ?? 1)) start();
      else
        await new Promise<void>((resolve) => {
          wake = resolve;
          setTimeout(resolve, LOOK_EVERY_MS).unref();
        });
    } catch (fault) {
      faulted.abort(fault);
    }
    // A formula never waits, so Ctrl-C needs this turn to be heard.
    await new Promise(setImmediate);
  }
  faulted.signal.throwIfAborted();
}
