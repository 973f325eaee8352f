import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { mapValues } from "@sparsetune/compute";
import type { Piscina } from "piscina";
import type { Pool } from "../driver/parallel";

const BREAK_EVEN_MS = { cold: 400, warm: 10 };
const IDLE_MS = 30_000;

/** A pool that starts no thread until its first task. Idle workers neither keep the process alive nor stay for good. */
export function workerPool(): Pool {
  const cores = availableParallelism();
  let threads: Piscina | undefined;
  return {
    cores,
    breakEvenMs: () => (threads?.threads.length ? BREAK_EVEN_MS.warm : BREAK_EVEN_MS.cold),
    async run(task, signal) {
      if (!threads) {
        const require = createRequire(import.meta.url);
        const piscina: typeof import("piscina") = require("piscina");
        threads = new piscina.Piscina({
          filename: require.resolve("#worker"),
          minThreads: 0,
          maxThreads: cores,
          idleTimeout: IDLE_MS,
        });
      }
      try {
        // A view would take its whole buffer along.
        const problems = mapValues(task.problems, (matrix) => ({ ...matrix, data: matrix.data.slice() }));
        return await threads.run({ ...task, problems }, { signal });
      } catch (error) {
        signal?.throwIfAborted();
        throw error;
      }
    },
  };
}
