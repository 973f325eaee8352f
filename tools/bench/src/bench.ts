import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { blasInUse } from "@sparsetune/linalg";
import { Command } from "commander";
import { markdownTable } from "markdown-table";

interface Timing {
  readonly job: string;
  /** Who ran the job: a peer, or our kernels. */
  readonly peer: string;
  readonly ms: number;
}

const near = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function collect(label: string, program: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): Timing[] {
  console.error(`Timing ${label}`);
  // These two override OpenBLAS's own choice of kernels.
  const tuning = { OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  const output = execFileSync(program, args, {
    env: { ...process.env, ...tuning, ...env },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  });
  return output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

function table(ours: readonly Timing[][], peers: readonly Timing[]): string {
  const ms = (value: number): string => Number(value.toPrecision(3)).toLocaleString("en");
  const rows = ours[0].flatMap(({ job }, index) => {
    const rivals = peers.filter((timing) => timing.job === job);
    return (rivals.length > 0 ? rivals : [undefined]).map((rival) => [
      job,
      rival ? `${rival.peer} ${ms(rival.ms)}` : "",
      ...ours.map(
        (timings) => ms(timings[index].ms) + (rival ? ` (${(rival.ms / timings[index].ms).toFixed(2)}x)` : ""),
      ),
    ]);
  });
  return markdownTable([["Job", "Peer (ms)", ...ours.map(([{ peer }]) => `${peer} (ms)`)], ...rows]);
}

const command: Command = new Command("pnpm bench")
  .description("Times each job with and without system BLAS, beside the peers. A ratio is the peer's time over ours.")
  .argument("[parts...]", "run only the jobs whose names contain one of these")
  .option("--python <path>", "a Python with the peers; tools/peers/setup .peers installs one", ".peers/bin/python")
  .addHelpText("after", "\nExample:\n  pnpm bench 80x100 training");

const { python } = command.parse().opts<{ python: string }>();
const hasPeers = existsSync(python);
if (!hasPeers)
  console.error(`${python} does not exist, so no peer is timed. To install them: tools/peers/setup .peers`);

const settings = blasInUse().name === "webassembly" ? ["off"] : ["off", "on"];
const ours = settings.map((setting) =>
  collect(`sparsetune with system BLAS ${setting}`, process.execPath, [near("time-jobs.js"), ...command.args], {
    SPARSETUNE_BLAS: setting,
  }),
);
if (ours[0].length === 0) command.error(`error: no job's name contains ${command.args.join(" or ")}`);
const peers = hasPeers
  ? collect("the peers", python, [near("../../peers/sparse_speed.py"), ...ours[0].map(({ job }) => job)])
  : [];
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, ${blasInUse().description}\n`);
console.log(table(ours, peers));
