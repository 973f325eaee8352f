// How time and memory grow with the size of a job, whether long runs leak, and what a first solve costs.
import { execFileSync } from "node:child_process";
import { maximize, real } from "@sparsetune/bayesopt";
import { row } from "@sparsetune/linalg";
import { prepare, recover, regress, sbl, uampSbl } from "@sparsetune/recovery";
import { median, range } from "d3-array";
import { markdownTable } from "markdown-table";
import type { Inputs } from "./job";
import { sparseProblems } from "./jobs/problems";
import { near, readJsonLines } from "./programs";
import { medianMs } from "./timing";

interface Growth {
  /** The factors by which time and memory should grow. */
  readonly order: string;
  readonly sizes: readonly Parameters<typeof sparseProblems>[];
  call(inputs: Inputs): () => unknown;
}

function manySolves({ a, y }: Inputs): () => unknown {
  const solver = uampSbl(a, { iterations: 50 });
  return () => solver.solveMany(y);
}

const GROWTH: Record<string, Growth> = {
  "UAMP-SBL, 10 times the signals": {
    order: "10, 10",
    sizes: [
      [80, 100, 1000],
      [80, 100, 10_000],
    ],
    call: manySolves,
  },
  "UAMP-SBL, 10 times each side": {
    order: "100, 100",
    sizes: [
      [200, 250, 32],
      [2000, 2500, 32],
    ],
    call: manySolves,
  },
  "SBL, 10 times each side": {
    order: "1,000, 100",
    sizes: [
      [80, 100, 1],
      [800, 1000, 1],
    ],
    call:
      ({ a, y }) =>
      () =>
        sbl(a, { iterations: 50 }).solve(y.data),
  },
  "recover, 10 times each side": {
    order: "1,000, 100",
    sizes: [
      [240, 300, 1],
      [2400, 3000, 1],
    ],
    call:
      ({ a, y }) =>
      () =>
        recover(a, y.data),
  },
  "recoverMany, 10 times the signals": {
    order: "10, 10",
    sizes: [
      [80, 100, 1000],
      [80, 100, 10_000],
    ],
    call:
      ({ a, y }) =>
      () =>
        prepare(a).recoverMany(y),
  },
  "regress, 10 times the rows": {
    order: "10, 10",
    sizes: [
      [100_000, 50, 1],
      [1_000_000, 50, 1],
    ],
    call:
      ({ a, y }) =>
      () =>
        regress(a, y.data),
  },
};

/** Each calls `mark` at every fifth of its way. */
const LONG_RUNS: Record<string, (mark: () => void) => unknown> = {
  "A million small solves, a tenth of them by recover"(mark) {
    const { a, y } = sparseProblems(8, 10, 1000)(1);
    const [solver, prepared] = [uampSbl(a, { iterations: 20 }), prepare(a)];
    for (let done = 1; done <= 1e6; done++) {
      (done % 10 === 0 ? prepared.recover : solver.solve)(row(y, done % 997));
      if (done % 2e5 === 0) mark();
    }
  },
  "A study of 2,000 trials": (mark) =>
    maximize(
      ({ a, b }) => Math.sin(9 * a) * Math.cos(7 * b),
      { a: real(0, 3), b: real(0, 3) },
      {
        budget: 2000,
        seed: 1,
        onTrial: ({ number }) => number % 400 === 399 && mark(),
      },
    ),
};

const FIRST_SOLVES = [
  ["linalg", "linalg", "solve([[2, 1], [1, 3]], [1, 2])"],
  ["recovery", "recovery", "recover([[1, 0, 2], [0, 1, 1], [3, 1, 0], [1, 1, 1]], [1, 0.1, 3, 1])"],
  ["recovery, by uampSbl", "recovery", "uampSbl([[1, 0, 2], [0, 1, 1]]).solve([1, 0.1])"],
  ["bayesopt", "bayesopt", "gaussianProcess([[0], [1], [2]], [0, 1, 0]).predict([[0.5]])"],
] satisfies [label: string, library: string, call: string][];

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

/** The megabytes in use at each mark, and the resident ones. */
async function measureLongRun(name: string): Promise<number[][]> {
  const inUse: number[] = [];
  const resident: number[] = [];
  await LONG_RUNS[name](() => {
    globalThis.gc?.();
    const { heapUsed, external, rss } = process.memoryUsage();
    inUse.push(megabytes(heapUsed + external));
    resident.push(megabytes(rss));
  });
  return [inUse, resident];
}

async function measureSize(name: string, which: number): Promise<number[]> {
  const before = process.memoryUsage.rss();
  const { sizes, call } = GROWTH[name];
  const ms = await medianMs(call(sparseProblems(...sizes[which])(1)));
  return [ms, megabytes(1024 * process.resourceUsage().maxRSS - before)];
}

function report(): void {
  /** Measures in a process of its own. */
  function apart<Value = number>(name: string, which = 0): Value[] {
    const [found] = readJsonLines<Value[]>(process.execPath, ["--expose-gc", near("growth.js"), name, `${which}`]);
    console.error(`${name}: ${found.join(", ")}`);
    return found;
  }
  const growth = Object.entries(GROWTH).map(([name, { order }]) => {
    const [small, large] = [apart(name, 0), apart(name, 1)];
    const [time, memory] = [0, 1].map(
      (k) =>
        `${Number(small[k].toPrecision(3))} to ${Number(large[k].toPrecision(3))} (${(large[k] / small[k]).toFixed(0)}x)`,
    );
    return [name, order, time, memory];
  });
  const longRuns = Object.keys(LONG_RUNS).map((name) => [
    name,
    ...apart<number[]>(name).map((marks) => marks.join(", ")),
  ]);
  const firsts = FIRST_SOLVES.map(([label, library, call]) => {
    const script = `const start = performance.now(); const library = await import("@sparsetune/${library}"); library.${call}; console.log(String(performance.now() - start))`;
    const once = (): number =>
      Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: near(".") }));
    return [label, (median(range(9), once) as number).toFixed(0)];
  });
  const tables = [
    [["Job", "The order's factors for time and memory", "Time (ms)", "Memory beyond the start (MB)"], ...growth],
    [["Long run", "In use after each fifth (MB)", "Resident (MB)"], ...longRuns],
    [["Package", "Import and one small solve, in a new process (ms)"], ...firsts],
  ];
  console.log(tables.map((rows) => markdownTable(rows, { alignDelimiters: false })).join("\n\n"));
}

const [name, which] = process.argv.slice(2);
if (name)
  console.log(JSON.stringify(await (name in LONG_RUNS ? measureLongRun(name) : measureSize(name, Number(which)))));
else report();
