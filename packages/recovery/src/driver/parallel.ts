import { expectCount } from "@sparsetune/linalg";
import type * as tasks from "../worker";

export interface ParallelOptions {
  /** The most worker threads to use; one for each core by default. */
  readonly workers?: number;
  readonly signal?: AbortSignal;
}

type Tasks = typeof tasks;

/** Calls one of worker.ts's exports. The argument must not hold a view of a larger buffer, which would go along. */
export type Send = <Name extends keyof Tasks>(
  name: Name,
  argument: Parameters<Tasks[Name]>[0],
) => Promise<ReturnType<Tasks[Name]>>;

/** Worker threads, which only the Node entry point provides. */
export interface Pool {
  readonly cores: number;
  /** Whether sharing out this many milliseconds of work would pay. */
  wouldPay(ms: number): boolean;
  /** Tells the pool of work that it could have shared, had it been running. */
  missed(ms: number): void;
  run(name: keyof Tasks, argument: unknown, signal?: AbortSignal): Promise<never>;
}

let pool: Pool | undefined;

export function setPool(next: Pool): void {
  pool = next;
}

/** Problems 0 to `count` − 1, which may be cut at any multiple of `batch`. */
export interface Job<Result> {
  readonly count: number;
  readonly batch: number;
  /** About how long a batch takes, if that is known before one has run. */
  readonly batchMs?: number;
  runHere(start: number, end: number): Result[];
  /** Absent for a job that cannot leave this thread. */
  runThere?(start: number, end: number, send: Send): Promise<Result[]>;
}

/** Work on this thread lets other tasks run this often. */
const PAUSE_EVERY_MS = 20;

/**
 * Works on this thread, and hands the rest to workers once the pace shows that they will pay. Batches are cut
 * at the same places either way, so the number of workers changes nothing but a threaded BLAS's rounding.
 */
export async function runInParallel<Result>(
  { count, batch, batchMs = 0, runHere, runThere }: Job<Result>,
  { signal, ...options }: ParallelOptions,
): Promise<Result[]> {
  const workers = Math.min(expectCount(options.workers ?? pool?.cores ?? 1, "workers"), pool?.cores ?? 1);
  if (signal && !signal.throwIfAborted) throw new TypeError("signal must be an AbortSignal, such as controller.signal");
  const results: Result[] = [];
  let pauseAt = performance.now() + PAUSE_EVERY_MS;
  let ms = batchMs;
  while (results.length < count) {
    signal?.throwIfAborted();
    const batchesLeft = Math.ceil((count - results.length) / batch);
    const threads = runThere && workers > 1 && batchesLeft > 1 ? pool : undefined;
    if (runThere && threads?.wouldPay(batchesLeft * ms)) {
      const share = Math.ceil(batchesLeft / workers) * batch;
      const shares: Promise<Result[]>[] = [];
      for (let start = results.length; start < count; start += share)
        shares.push(runThere(start, start + share, (name, argument) => threads.run(name, argument, signal)));
      return results.concat(...(await Promise.all(shares)));
    }

    const started = performance.now();
    for (const result of runHere(results.length, results.length + batch)) results.push(result);
    ms = performance.now() - started;
    threads?.missed(ms);
    if (results.length < count && performance.now() >= pauseAt) {
      await new Promise((resolve) => setTimeout(resolve));
      pauseAt = performance.now() + PAUSE_EVERY_MS;
    }
  }
  return results;
}
