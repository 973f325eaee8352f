// Whole processes, from start to exit. The peer is a Python script that does the same.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { calling, type Job } from "../job";
import { near } from "../programs";
import { rowsOf, size, sparseProblems } from "./problems";

/** The most memory that a command has taken, in kilobytes. Each one reports it on a descriptor of its own. */
export const commandPeak = { kilobytes: 0 };
const REPORT =
  'data:text/javascript,import{writeSync}from"node:fs";process.on("exit",()=>writeSync(3,""+process.resourceUsage().maxRSS))';

function runNode(folder: string, ...args: string[]): void {
  const { status, output } = spawnSync(process.execPath, ["--import", REPORT, ...args], {
    cwd: folder,
    stdio: ["ignore", "ignore", "pipe", "pipe"],
  });
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${output[2]}`);
  commandPeak.kilobytes = Math.max(commandPeak.kilobytes, Number(`${output[3]}`));
}

const sparsetune = (folder: string, ...args: string[]): void =>
  runNode(folder, near("../../../apps/cli/dist/sparsetune.js"), ...args);
const command = (...args: string[]): Job["ours"] => calling((_, folder) => () => sparsetune(folder, ...args));

function recoverJob(m: number, n: number): Job {
  return {
    name: `sparsetune recover, ${size(m, n)}`,
    inputs(seed, folder) {
      sparsetune(folder, "simulate", "--rows", `${m}`, "--columns", `${n}`, "--seed", `${seed}`, "--out", ".");
      return {};
    },
    ours: command("recover", "A.npy", "y.npy", "--out", "found.npy"),
    peers: { LassoCV: "recover_script" },
  };
}

function regressJob(m: number, n: number): Job {
  return {
    name: `sparsetune regress, a CSV of ${size(m, n)}`,
    inputs(seed, folder) {
      const { a, y } = sparseProblems(m, n, 1, 20, 5 / n)(seed);
      const header = [...Array.from({ length: n }, (_, j) => `x${j}`), "y"];
      const lines = rowsOf(a).map((values, i) => [...values, y.data[i]].map((value) => value.toPrecision(8)));
      writeFileSync(join(folder, "data.csv"), [header, ...lines].join("\n"));
      return {};
    },
    ours: command("regress", "data.csv", "--target", "y"),
    peers: { ARDRegression: "regress_script" },
  };
}

export const commandJobs: Job[] = [
  recoverJob(80, 100),
  recoverJob(800, 1000),
  regressJob(60, 401),
  regressJob(100_000, 50),
  {
    name: "sparsetune optimize, 60 trials of a formula",
    inputs(_, folder) {
      const range = { type: "real", low: -2, high: 2 };
      writeFileSync(join(folder, "space.json"), JSON.stringify({ a: range, b: range }));
      return {};
    },
    ours: command("optimize", "space.json", "--budget", "60", "--formula", "(1 - a)^2 + 100 * (b - a^2)^2"),
    peers: { Optuna: "optimize_script" },
  },
  { name: "sparsetune --help", inputs: () => ({}), ours: command("--help"), peers: {} },
];
