import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import type { Pool } from "../driver/parallel";

/** The work from which running threads pay, and the work from which starting them does. */
const BREAK_EVEN_MS = { warm: 10, cold: 400 };
const IDLE_MS = 30_000;

/**
 * A pool that starts no thread until one large batch, or many smaller ones, would have paid for it. Idle workers
 * neither keep the process alive nor stay for good.
 */
export function workerPool(): Pool {
  const cores = availableParallelism();
  let threads: Piscina | undefined;
  let missedMs = 0;
  return {
    cores,
    wouldPay: (ms) =>
      ms > BREAK_EVEN_MS.warm && (Boolean(threads?.threads.length) || missedMs + ms > BREAK_EVEN_MS.cold),
    missed(ms) {
      missedMs += ms;
    },
    async run(name, argument, signal) {
      missedMs = 0;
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
        return (await threads.run(argument, { name, signal })) as never;
      } catch (error) {
        signal?.throwIfAborted();
        throw error;
      }
    },
  };
}
