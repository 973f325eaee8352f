import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { blasInUse, expectCount } from "@sparsetune/linalg";
import { Command } from "commander";
import { type Job, writeInputs } from "./job";
import { JOBS } from "./jobs";
import { near, pythonOption, readJsonLines, runPeers } from "./programs";
import { type Line, type Measurement, overRounds, table } from "./table";

const command: Command = new Command("pnpm bench")
  .description("Times each job with and without system BLAS, beside its peers. A ratio is the peer's time over ours.")
  .argument("[parts...]", "run only the jobs whose names contain one of these")
  .addOption(pythonOption)
  .option("--seed <number>", "draws other inputs", Number, 1)
  .option("--rounds <count>", "how many turns each contender gets", (text) => expectCount(Number(text), "--rounds"), 3)
  .addHelpText("after", '\nExample:\n  pnpm bench UAMP "80 × 100" --seed 2');

const { python, seed, rounds } = command.parse().opts<{ python: string; seed: number; rounds: number }>();
const chosen = JOBS.filter(({ name }) => command.args.length === 0 || command.args.some((part) => name.includes(part)));
if (chosen.length === 0) command.error(`error: no job's name contains ${command.args.join(" or ")}`);
const settings = blasInUse().name === "webassembly" ? ["off"] : ["off", "on"];

/** The contenders of one job take turns, so that a drifting machine treats them alike. */
function measure({ name, inputs, peers, problems = 1 }: Job): Line {
  console.error(name);
  const folder = mkdtempSync(join(tmpdir(), "sparsetune-bench-"));
  const inNode = (args: readonly string[], env?: NodeJS.ProcessEnv): Measurement[] =>
    readJsonLines(process.execPath, [near("time-job.js"), name, folder, ...args], env);
  const forEachProblem = (measured: Measurement): Measurement => ({
    ...measured,
    times: measured.times.map((ms) => ms / problems),
  });
  try {
    writeInputs(folder, inputs(seed, folder));
    const round = (): Line => ({
      job: name,
      ours: settings.flatMap((setting) => inNode([], { SPARSETUNE_BLAS: setting }).map(forEachProblem)),
      peers: Object.entries(peers).flatMap(([peer, how]) =>
        (typeof how === "string"
          ? runPeers<Measurement>(python, "sparse_speed.py", [how, folder])
          : inNode([peer])
        ).map((measured) => [peer, forEachProblem(measured)] as const),
      ),
    });
    return overRounds(Array.from({ length: rounds }, round));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const lines = chosen.map(measure);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, ${blasInUse().description}\n`);
console.log(table(lines));
