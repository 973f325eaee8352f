import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Params, Space } from "@sparsetune/bayesopt";
import type { Contender } from "./contender";

interface Reply {
  readonly params: Params<Space>;
  readonly cpuSeconds: number;
}

/** Optuna's GPSampler on one thread of a Python process. */
export function optuna(python: string): Contender {
  const script = fileURLToPath(new URL("../../peers/bo_peers.py", import.meta.url));
  const env = { ...process.env, OMP_NUM_THREADS: "1", PYTHONDONTWRITEBYTECODE: "1" };
  const child = spawn(python, [script], { env, stdio: ["pipe", "pipe", "inherit"] });
  let cause = "it needs optuna, scipy and torch";
  child.on("error", (error) => {
    cause = error.message;
  });
  // A closed pipe shows as a missing reply, below.
  child.stdin.on("error", () => undefined);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  async function call(request: object): Promise<Reply> {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const { done, value } = await lines.next();
    if (done) throw new Error(`${python} gave no answer: ${cause}`);
    return JSON.parse(value);
  }

  return {
    async start(space, seed, trials) {
      await call({ call: "start", space, seed, trials });
      let seconds = 0;
      return {
        async ask() {
          const { params, cpuSeconds } = await call({ call: "ask" });
          seconds += cpuSeconds;
          return params;
        },
        async tell(value) {
          seconds += (await call({ call: "tell", value })).cpuSeconds;
        },
        cpuSeconds: () => seconds,
      };
    },
    close: () => child.stdin.end(),
  };
}
