import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { readJsonLines } from "@sparsetune/bench";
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

interface PeerTiming {
  readonly job: string;
  readonly peer: string;
  readonly ms: number;
}

const FIGURE_TOLERANCE_DB = 0.3;
const JAX_SCRIPT = fileURLToPath(new URL("../../peers/jax_speed.py", import.meta.url));

/** One failure does not hide the other checks. */
async function attempt(check: string, run: () => Promise<Omit<Finding, "check">>): Promise<Finding> {
  console.error(check);
  try {
    return { check, ...(await run()) };
  } catch (error) {
    return { check, result: `FAILED: ${(error as Error).message.replaceAll("\n", " ")}`, hasFailed: true };
  }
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
  const all = jobs(share);
  const peers = timeJax(python, Object.keys(all));
  const format = (ms: number): string => `${Number(ms.toPrecision(3)).toLocaleString("en")} ms`;
  const findings: Finding[] = [];
  for (const [name, job] of Object.entries(all)) {
    const run = async () => {
      const own = await job(engines);
      const beside = (ms: number): string => `${format(ms)} (${(ms / own).toFixed(2)}x)`;
      const peer = peers.find((timing) => timing.job === name);
      return {
        result: format(own),
        cpu: beside(await job(cpuEngine)),
        jax: peer ? `${beside(peer.ms)}, ${peer.peer}` : "not run",
      };
    };
    findings.push(await attempt(name, run));
  }
  return findings;
}

function timeJax(python: string, names: readonly string[]): PeerTiming[] {
  if (spawnSync(python, ["-c", "import jax"]).status !== 0) {
    console.error(`${python} cannot import jax, so JAX is not timed. Name another Python with --python`);
    return [];
  }
  console.error("Timing JAX");
  try {
    // By default JAX takes most of the card's memory, some of which this process holds.
    return readJsonLines(python, ["-B", JAX_SCRIPT, ...names], { XLA_PYTHON_CLIENT_PREALLOCATE: "false" });
  } catch {
    console.error("JAX failed, as shown above, so it is left out");
    return [];
  }
}
