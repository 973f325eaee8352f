import { expectCount } from "@sparsetune/linalg";
import type * as tasks from "../worker";

export interface ParallelOptions {
  /** The most worker threads to use; one for each core by default. */
  readonly workers?: number;
  readonly signal?: AbortSignal;
}

/** A call of one of worker.ts's exports. Its argument must not hold a view of a larger buffer, which would go along. */
export type Task = {
  [Name in keyof typeof tasks]: { readonly name: Name; readonly argument: Parameters<(typeof tasks)[Name]>[0] };
}[keyof typeof tasks];

/** Worker threads, which only the Node entry point provides. */
export interface Pool {
  readonly cores: number;
  /** Whether sharing out this many milliseconds of work would pay. */
  wouldPay(ms: number): boolean;
  /** Tells the pool of work that it could have shared, had it been running. */
  missed(ms: number): void;
  run(task: Task, signal?: AbortSignal): Promise<unknown[]>;
}

let pool: Pool | undefined;

export function setPool(next: Pool): void {
  pool = next;
}

/** Problems 0 to `count` − 1, which may be cut at any multiple of `batch`. */
export interface Job<Result> {
  readonly count: number;
  readonly batch: number;
  runHere(start: number, end: number): Result[];
  /** Absent for a job that cannot leave this thread. */
  taskFor?(start: number, end: number): Task;
}

/** Work on this thread lets other tasks run this often. */
const PAUSE_EVERY_MS = 20;

/**
 * Starts on this thread, and hands the rest to workers if its pace shows that they will pay. Batches are cut
 * at the same places either way, so the results do not depend on the number of workers.
 */
export async function runInParallel<Result>(
  { count, batch, runHere, taskFor }: Job<Result>,
  { signal, ...options }: ParallelOptions,
): Promise<Result[]> {
  const workers = Math.min(expectCount(options.workers ?? pool?.cores ?? 1, "workers"), pool?.cores ?? 1);
  if (signal && !signal.throwIfAborted) throw new TypeError("signal must be an AbortSignal, such as controller.signal");
  const results: Result[] = [];
  let pauseAt = performance.now() + PAUSE_EVERY_MS;
  while (results.length < count) {
    signal?.throwIfAborted();
    const started = performance.now();
    results.push(...runHere(results.length, results.length + batch));
    const ms = performance.now() - started;
    const batchesLeft = Math.ceil((count - results.length) / batch);
    if (pool && taskFor && workers > 1 && batchesLeft > 1) {
      if (pool.wouldPay(batchesLeft * ms)) {
        const share = Math.ceil(batchesLeft / workers) * batch;
        const shares: Promise<unknown[]>[] = [];
        for (let start = results.length; start < count; start += share)
          shares.push(pool.run(taskFor(start, start + share), signal));
        return results.concat(...((await Promise.all(shares)) as Result[][]));
      }
      pool.missed(ms);
    }
    if (batchesLeft > 0 && performance.now() >= pauseAt) {
      await new Promise((resolve) => setTimeout(resolve));
      pauseAt = performance.now() + PAUSE_EVERY_MS;
    }
  }
  return results;
}
