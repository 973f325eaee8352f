import { markdownTable } from "markdown-table";
import { geometricMean, median, sum } from "simple-statistics";
import { CONTENDERS, type ContenderName, type Measurement } from "./log";
import { problems } from "./problems";

/** The standard problems on which Optuna stays far from the minimum. */
const UNSOLVED = ["ackley10", "rosenbrock4", "hartmann3-noisy"];
/** A regret below this is rounding. */
const SOLVED = 1e-12;

type Field = (measurement: Measurement) => number | undefined;

const observed: Field = ({ regrets }) => regrets?.at(-1);
/** Under noise the answer is the recommended point, for a contender that offers one. */
const answered: Field = (run) =>
  (problems[run.problem ?? ""].noise ? run.recommendedRegret : undefined) ?? observed(run);

function medianOf(rows: readonly Measurement[], contender: ContenderName, field: Field): number {
  const values = rows.filter((row) => row.contender === contender).flatMap((row) => field(row) ?? []);
  return values.length > 0 ? Math.max(median(values), SOLVED) : Number.NaN;
}

const ratioOf = (rows: readonly Measurement[], field: Field): number =>
  medianOf(rows, "sparsetune", field) / medianOf(rows, "optuna-gp", field);

function format(value: number): string {
  if (Number.isNaN(value)) return "–";
  return value < 1e-3 ? value.toExponential(1) : String(Number(value.toPrecision(2)));
}

function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return markdownTable([header, ...rows], { alignDelimiters: false });
}

/** Medians over the seeds, in Markdown. Each ratio is sparsetune's over Optuna's. */
export function regretReport(measurements: readonly Measurement[], names: readonly string[]): string {
  const runs = measurements.filter(({ problem }) => names.includes(problem ?? ""));
  const runsOf = (name: string): Measurement[] => runs.filter(({ problem }) => problem === name);
  const present = CONTENDERS.filter((name) => runs.some(({ contender }) => contender === name));
  const cpu: Field = ({ cpuSeconds }) => cpuSeconds;

  const rows = names.flatMap((name) => {
    const own = runsOf(name);
    const { budget, noise } = problems[name];
    const regrets = (field: Field): string[] =>
      [...present.map((contender) => medianOf(own, contender, field)), ratioOf(own, field)].map(format);
    const times = [medianOf(own, "sparsetune", cpu), medianOf(own, "optuna-gp", cpu)].map(format);
    const main = [`${name} (${budget})`, ...regrets(answered), ...times];
    return noise ? [main, [`${name}, best observed`, ...regrets(observed), "", ""]] : [main];
  });
  const lines = [table(["Problem (evaluations)", ...present, "Ratio", "CPU s", "Optuna's CPU s"], rows), ""];
  if (!present.includes("sparsetune") || !present.includes("optuna-gp")) return lines.join("\n");

  const meanRatio = (some: readonly string[]): string =>
    format(geometricMean(some.map((name) => ratioOf(runsOf(name), answered))));
  const totalCpu = (name: ContenderName): number =>
    sum(runs.filter(({ contender }) => contender === name).flatMap((run) => cpu(run) ?? []));
  lines.push(`Geometric mean of the ratios: ${meanRatio(names)}`);
  if (UNSOLVED.every((name) => names.includes(name))) lines.push(`On ${UNSOLVED.join(", ")}: ${meanRatio(UNSOLVED)}`);
  lines.push(`CPU time over Optuna's, all runs: ${format(totalCpu("sparsetune") / totalCpu("optuna-gp"))}`, "");
  return lines.join("\n");
}

/** Median CPU milliseconds for the first suggestion after loading the trials, and for the next. */
export function timingReport(measurements: readonly Measurement[], sizes: readonly number[]): string {
  const rows = sizes.map((trials) => {
    const own = measurements.filter(({ size }) => size === trials);
    const cells = (field: Field): string[] =>
      [1000 * medianOf(own, "sparsetune", field), 1000 * medianOf(own, "optuna-gp", field), ratioOf(own, field)].map(
        format,
      );
    return [String(trials), ...cells(({ cold }) => cold), ...cells(({ warm }) => warm)];
  });
  return table(["Trials", "First, ms", "Optuna's", "Ratio", "Next, ms", "Optuna's", "Ratio"], rows);
}
