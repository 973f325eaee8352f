import { cpus } from "node:os";
import { blasInUse } from "@sparsetune/linalg";
import { Command } from "commander";
import { markdownTable } from "markdown-table";
import { near, pythonOption, readJsonLines, runPeers } from "./programs";

interface Timing {
  readonly job: string;
  /** Who ran the job: a peer, or our kernels. */
  readonly peer: string;
  readonly ms: number;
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
  .addOption(pythonOption)
  .addHelpText("after", "\nExample:\n  pnpm bench 80x100 training");

const { python } = command.parse().opts<{ python: string }>();
const settings = blasInUse().name === "webassembly" ? ["off"] : ["off", "on"];
const ours = settings.map((setting) => {
  console.error(`Timing sparsetune with system BLAS ${setting}`);
  return readJsonLines<Timing>(process.execPath, [near("time-jobs.js"), ...command.args], { SPARSETUNE_BLAS: setting });
});
if (ours[0].length === 0) command.error(`error: no job's name contains ${command.args.join(" or ")}`);
console.error("Timing the peers");
const peers = runPeers<Timing>(
  python,
  "sparse_speed.py",
  ours[0].map(({ job }) => job),
);
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, ${blasInUse().description}\n`);
console.log(table(ours, peers));
