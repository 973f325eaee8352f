import { parseArgs } from "node:util";
import { expectChoice, expectCount, expectNumber } from "@sparsetune/linalg";
import { CONTENDERS, type ContenderName } from "./log";
import { type Suite, suites } from "./problems";

export const USAGE = `Usage: pnpm bench:bayesopt [standard] [varied] [held-out] [timing] [options]

Runs the named parts, or all four, and prints the medians. What the log already holds is not run again.

  --python PATH       a Python with optuna, scipy and torch; without it, Optuna's figures come from the log alone
  --contenders A,B    of ${CONTENDERS.join(", ")} (default: the first three)
  --seeds N           seeds for each problem (default: 20); timing takes at most 5
  --first-seed N      (default: 0)
  --log FILE          (default: results/bayesopt.jsonl)
  --fresh             measure sparsetune and textbook again, as after a change to the optimizer
  --seconds N         start nothing after this long, and exit with status 3; the same command goes on`;

export interface Options {
  readonly parts: readonly (Suite | "timing")[];
  readonly contenders: readonly ContenderName[];
  readonly seeds: readonly number[];
  readonly python: string | undefined;
  readonly log: string;
  readonly fresh: boolean;
  readonly seconds: number;
  readonly help: boolean;
}

export function parseOptions(args: readonly string[]): Options {
  const { values, positionals } = parseArgs({
    args: [...args],
    allowPositionals: true,
    options: {
      python: { type: "string" },
      contenders: { type: "string", default: "sparsetune,optuna-gp,random" },
      seeds: { type: "string", default: "20" },
      "first-seed": { type: "string", default: "0" },
      log: { type: "string", default: "results/bayesopt.jsonl" },
      fresh: { type: "boolean", default: false },
      seconds: { type: "string" },
      help: { type: "boolean", default: false },
    },
  });
  const parts = [...(Object.keys(suites) as Suite[]), "timing" as const];
  const first = expectNumber(Number(values["first-seed"]), "--first-seed", { min: 0, integer: true });
  return {
    ...values,
    python: values.python,
    parts: positionals.length > 0 ? positionals.map((part) => expectChoice(part, "A part", parts)) : parts,
    contenders: values.contenders.split(",").map((name) => expectChoice(name, "--contenders", CONTENDERS)),
    seeds: Array.from({ length: expectCount(Number(values.seeds), "--seeds") }, (_, i) => first + i),
    seconds: values.seconds ? expectNumber(Number(values.seconds), "--seconds", { above: 0 }) : Infinity,
  };
}
