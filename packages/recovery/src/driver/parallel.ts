import type { Engine, Precision } from "@sparsetune/compute";
import type { Solution } from "../solution";
import { type Problems, problemRange } from "./drive";
import type { Plan } from "./plan";

export interface WorkerTask {
  readonly plan: Plan;
  readonly precision: Precision;
  readonly problems: Problems;
}

/** Worker threads, which only the Node entry point provides. */
export interface Pool {
  readonly cores: number;
  /** The milliseconds of work from which sharing it out pays, which is more while no worker is running. */
  breakEvenMs(): number;
  run(task: WorkerTask, signal?: AbortSignal): Promise<Solution[]>;
}

let pool: Pool | undefined;

export function setPool(next: Pool): void {
  pool = next;
}

export interface Job {
  readonly plan: Plan;
  readonly engine: Engine;
  readonly problems: Problems;
  /** Solves some of the problems on this thread. */
  solveHere(problems: Problems): Solution[];
  readonly workers?: number;
  readonly signal?: AbortSignal;
}

/** Work on this thread lets other tasks run this often. */
const PAUSE_EVERY_MS = 20;

/**
 * Starts on this thread, and hands the rest to workers if its pace shows that they will pay. Batches are cut
 * at the same places either way, so the results do not depend on the number of workers.
 */
export async function solveInParallel(job: Job): Promise<Solution[]> {
  const { plan, engine, problems, signal } = job;
  const count = problems.y.rows;
  const workers = engine.name === "cpu" && pool ? Math.min(job.workers ?? pool.cores, pool.cores) : 1;
  const solutions: Solution[] = [];
  let pauseAt = performance.now() + PAUSE_EVERY_MS;
  while (solutions.length < count) {
    signal?.throwIfAborted();
    const started = performance.now();
    solutions.push(...job.solveHere(problemRange(problems, solutions.length, solutions.length + plan.rows)));
    const batchesLeft = Math.ceil((count - solutions.length) / plan.rows);
    if (pool && workers > 1 && batchesLeft > 1 && batchesLeft * (performance.now() - started) > pool.breakEvenMs()) {
      const share = Math.ceil(batchesLeft / workers) * plan.rows;
      const shares: Promise<Solution[]>[] = [];
      for (let start = solutions.length; start < count; start += share) {
        shares.push(
          pool.run(
            { plan, precision: engine.precision, problems: problemRange(problems, start, start + share) },
            signal,
          ),
        );
      }
      return solutions.concat(...(await Promise.all(shares)));
    }
    if (batchesLeft > 0 && performance.now() >= pauseAt) {
      await new Promise((resolve) => setTimeout(resolve));
      pauseAt = performance.now() + PAUSE_EVERY_MS;
    }
  }
  return solutions;
}
