import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { medianOf, readJsonLines, type Sample } from "@sparsetune/bench";
import { cpuEngine } from "@sparsetune/compute";
import { PAPER_FIGURES } from "@sparsetune/experiments";
import { CONTRACT } from "./contract";
import { largestDifference } from "./figures";
import { type Engines, jobs } from "./jobs";

/** A line of the table. */
export interface Finding {
  readonly check: string;
  readonly result: string;
  readonly hasFailed?: boolean;
  readonly cpu?: string;
  readonly jax?: string;
}

interface PeerTiming extends Sample {
  readonly peer: string;
}

const FIGURE_TOLERANCE_DB = 0.3;
const CELL_LENGTH = 100;
const JAX_TIMEOUT_MS = 90_000;
const JAX_SCRIPT = fileURLToPath(new URL("../../peers/jax_speed.py", import.meta.url));

/** Each result is also printed as it comes, so that neither a failure nor a crash hides the others. */
async function attempt(check: string, run: () => Promise<Omit<Finding, "check">>): Promise<Finding> {
  const started = performance.now();
  const found = await run().catch(
    (error: Error): Omit<Finding, "check"> => ({ result: `FAILED: ${error.message}`, hasFailed: true }),
  );
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.error(`${check}: ${[found.result, found.cpu, found.jax].filter(Boolean).join("; ")} [${seconds} s]`);
  const result = found.result.length > CELL_LENGTH ? `${found.result.slice(0, CELL_LENGTH)}…` : found.result;
  return { check, ...found, result: result.replaceAll("\n", " ") };
}

export async function checkContract(engines: Engines): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const precision of ["float64", "float32"] as const) {
    const outcomes: Finding[] = [];
    for (const [name, check] of Object.entries(CONTRACT)) {
      const run = async () => {
        await check(engines(precision));
        return { result: "passed" };
      };
      outcomes.push(await attempt(`${precision}: ${name}`, run));
    }
    const failures = outcomes.filter(({ hasFailed }) => hasFailed);
    const result = `${outcomes.length - failures.length} of ${outcomes.length} passed`;
    findings.push({ check: `contract suite, ${precision}`, result }, ...failures);
  }
  return findings;
}

export async function checkFigures(engines: Engines, signals: number): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [name, figure] of Object.entries(PAPER_FIGURES)) {
    const run = async () => {
      const difference = await largestDifference(figure, engines("float64"), signals);
      const hasFailed = !(difference <= FIGURE_TOLERANCE_DB);
      return { result: `${hasFailed ? "FAILED: " : ""}${difference.toExponential(0)} dB from the CPU's`, hasFailed };
    };
    findings.push(await attempt(`${name}, ${signals} signals a point`, run));
  }
  return findings;
}

/** A ratio is the other's time over the engine's. */
export async function checkSpeed(engines: Engines, share: number, python: string): Promise<Finding[]> {
  const hasJax = share === 1 && spawnSync(python, ["-c", "import jax"]).status === 0;
  if (!hasJax && share === 1) console.error(`${python} cannot import jax. Name another Python with --python`);
  const format = (ms: number): string => `${Number(ms.toPrecision(3)).toLocaleString("en")} ms`;
  const findings: Finding[] = [];
  for (const [name, job] of Object.entries(jobs(share))) {
    const run = async () => {
      const own = await job(engines);
      const beside = (ms: number): string => `${format(ms)} (${(ms / own).toFixed(2)}x)`;
      const peer = hasJax ? timeJax(python, name) : undefined;
      const absence = hasJax ? "failed" : "not run";
      return {
        result: format(own),
        cpu: beside(await job(cpuEngine)),
        jax: peer ? `${beside(medianOf(peer))}, ${peer.peer}` : absence,
      };
    };
    findings.push(await attempt(name, run));
  }
  return findings;
}

/** Each job has a process of its own, so that one failure loses no other time. */
function timeJax(python: string, job: string): PeerTiming | undefined {
  try {
    // By default JAX takes most of the card's memory, some of which this process holds.
    return readJsonLines<PeerTiming>(
      python,
      ["-B", JAX_SCRIPT, job],
      { XLA_PYTHON_CLIENT_PREALLOCATE: "false" },
      JAX_TIMEOUT_MS,
    )[0];
  } catch {
    return undefined;
  }
}
