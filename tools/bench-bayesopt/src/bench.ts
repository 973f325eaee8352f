import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { textbookMethod } from "@sparsetune/bayesopt";
import writeFile from "write-file-atomic";
import type { Contender } from "./contender";
import { type ContenderName, type Job, keyOf, type Measurement, parseLog } from "./log";
import { measureRun, measureSuggestion } from "./measure";
import { randomSearch, sparsetune } from "./native";
import { type Options, parseOptions, USAGE } from "./options";
import { optuna } from "./optuna";
import { problems, suites } from "./problems";
import { regretReport, timingReport } from "./report";

const SIZES = [50, 200, 500, 1000];
const TIMING_SEEDS = 5;
const WARM_UP_RUNS = 3;
const UNFINISHED = 3;

function listJobs({ parts, contenders, seeds }: Options): Job[] {
  return contenders.flatMap((contender) =>
    parts.flatMap((part): Job[] => {
      if (part !== "timing") {
        return Object.keys(suites[part]).flatMap((problem) => seeds.map((seed) => ({ contender, problem, seed })));
      }
      if (contender !== "sparsetune" && contender !== "optuna-gp") return [];
      return SIZES.flatMap((size) => seeds.slice(0, TIMING_SEEDS).map((seed) => ({ contender, size, seed })));
    }),
  );
}

const toLine = (measurement: Measurement): string => `${JSON.stringify(measurement)}\n`;

/** Writes the log again without a torn last line, or what `--fresh` is to measure again. */
function openLog({ log, fresh }: Options, jobs: readonly Job[]): Measurement[] {
  const stale = new Set(jobs.filter(({ contender }) => fresh && /sparsetune|textbook/.test(contender)).map(keyOf));
  const kept = parseLog(existsSync(log) ? readFileSync(log, "utf8") : "").filter((row) => !stale.has(keyOf(row)));
  mkdirSync(dirname(log), { recursive: true });
  writeFile.sync(log, kept.map(toLine).join(""));
  return kept;
}

async function open(name: ContenderName, python: string | undefined): Promise<Contender | undefined> {
  if (name === "optuna-gp") return python === undefined ? undefined : optuna(python);
  const contender = name === "random" ? randomSearch() : sparsetune(name === "textbook" ? textbookMethod : {});
  // Neither side is charged for starting up: Optuna for its imports, or this for being compiled.
  for (let seed = 0; seed < WARM_UP_RUNS; seed++) await measureRun(contender, problems.hartmann6, seed);
  return contender;
}

async function main(options: Options): Promise<void> {
  const jobs = listJobs(options);
  const done = new Map(openLog(options, jobs).map((row) => [keyOf(row), row]));
  const isInTime = (): boolean => process.uptime() < options.seconds;

  for (const name of options.contenders) {
    const waiting = jobs.filter((job) => job.contender === name && !done.has(keyOf(job)));
    if (waiting.length === 0) continue;
    const contender = await open(name, options.python);
    if (!contender) {
      console.error("Optuna was not run, because it needs --python.");
      continue;
    }
    for (const job of waiting) {
      if (!isInTime()) break;
      if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${keyOf(job)}\r`);
      const measured = await (job.problem === undefined
        ? measureSuggestion(contender, job.size, job.seed)
        : measureRun(contender, problems[job.problem], job.seed));
      done.set(keyOf(job), { ...job, ...measured });
      appendFileSync(options.log, toLine({ ...job, ...measured }));
    }
    contender.close?.();
    if (!isInTime()) {
      console.error("Stopped at the time limit. The same command, without --fresh, goes on from here.");
      process.exitCode = UNFINISHED;
      return;
    }
  }

  // A contender that lacks some seeds is left out, so that no ratio compares unlike sets of runs.
  const partial = new Set(jobs.filter((job) => !done.has(keyOf(job))).map(({ contender }) => contender));
  const rows = jobs.filter(({ contender }) => !partial.has(contender)).flatMap((job) => done.get(keyOf(job)) ?? []);
  for (const part of options.parts) {
    const report = part === "timing" ? timingReport(rows, SIZES) : regretReport(rows, Object.keys(suites[part]));
    console.log(`## ${part}\n\n${report}`);
  }
}

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else await main(options);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}
