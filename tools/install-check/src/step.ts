import { availableParallelism } from "node:os";
import pLimit from "p-limit";

// One more than the cores, since installs wait for the network.
const limit = pLimit(availableParallelism() + 1);

/** Runs one check when there is room, and prints how it went. Gives whether it passed. */
export function step(name: string, check: () => unknown): Promise<boolean> {
  return limit(async () => {
    const started = performance.now();
    try {
      await check();
      console.log(`ok    ${name} (${((performance.now() - started) / 1000).toFixed(0)} s)`);
      return true;
    } catch (error) {
      console.log(`FAIL  ${name}\n${(error as Error).message}\n`);
      process.exitCode = 1;
      return false;
    }
  });
}
