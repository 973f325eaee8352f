import { availableParallelism } from "node:os";
import { Piscina } from "piscina";

/** Threads that run the exports of worker.ts. */
export function createPool(workers = availableParallelism()): Piscina {
  return new Piscina({
    filename: new URL("worker.js", import.meta.url).href,
    minThreads: 0,
    maxThreads: workers,
    idleTimeout: 60_000,
  });
}
