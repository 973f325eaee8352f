// The contenders that run in this process.
import { Optimizer, type OptimizerOptions, type PendingTrial } from "@sparsetune/bayesopt";
import { randomStream } from "@sparsetune/linalg";
import type { Contender } from "./contender";

/** Counts every thread, so compilation and garbage collection are charged too. */
function stopwatch(): { time<Result>(action: () => Result): Result; cpuSeconds(): number } {
  let microseconds = 0;
  return {
    time(action) {
      const start = process.cpuUsage();
      const result = action();
      const { user, system } = process.cpuUsage(start);
      microseconds += user + system;
      return result;
    },
    cpuSeconds: () => microseconds / 1e6,
  };
}

export function sparsetune(options: OptimizerOptions = {}): Contender {
  return {
    async start(space, seed, trials) {
      const optimizer = new Optimizer(space, { ...options, seed, trials });
      const { time, cpuSeconds } = stopwatch();
      let asked: PendingTrial;
      return {
        async ask() {
          asked = time(() => optimizer.ask());
          return asked.params;
        },
        tell: async (value) => void time(() => optimizer.tell(asked, value)),
        recommend: () => time(() => optimizer.model().recommended.params),
        cpuSeconds,
      };
    },
  };
}

/** A design of one point is a uniform draw, on each parameter's own scale. */
export function randomSearch(): Contender {
  return {
    async start(space, seed) {
      const random = randomStream(seed, "random search");
      const { time, cpuSeconds } = stopwatch();
      return {
        ask: async () => time(() => new Optimizer(space, { seed: random.integer(2 ** 31), initial: 1 }).ask().params),
        tell: async () => undefined,
        cpuSeconds,
      };
    },
  };
}
