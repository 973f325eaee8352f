import { Command } from "commander";
import { markdownTable } from "markdown-table";
import { compressEcg } from "./data/ecg";
import { findBearings } from "./data/infrasound";
import { crossValidate, REGRESSIONS } from "./data/regression";
import { pythonOption, runPeers } from "./programs";

const command: Command = new Command("pnpm bench:data")
  .description("Measures recover and regress on real data, beside scikit-learn. docs/accuracy.md lists the files.")
  .requiredOption("--data <folder>", "the folder of CSV files")
  .addOption(pythonOption)
  .addHelpText("after", "\nExample:\n  pnpm bench:data --data ~/data");
const { data, python } = command.parse().opts<{ data: string; python: string }>();

const names = Object.keys(REGRESSIONS) as (keyof typeof REGRESSIONS)[];
const ours = names.map((name) => crossValidate(data, name));
const peers = runPeers<{ peer: string; errors: number[] }>(python, "regression_peers.py", [
  data,
  JSON.stringify(REGRESSIONS),
]);
const rows = [{ peer: "regress", errors: ours.map(({ rmse }) => rmse) }, ...peers].map(({ peer, errors }) => {
  const geometricMean = errors.reduce((product, error) => product * error) ** (1 / errors.length);
  return [peer, ...[...errors, geometricMean].map((error) => error.toPrecision(4))];
});
console.log(markdownTable([["Test RMSE", ...names, "geometric mean"], ...rows]));
console.log(`\n95% intervals cover: ${ours.map(({ coverage }) => `${(100 * coverage).toFixed(0)}%`).join(", ")}`);
console.log(
  `ECG, three sensing matrices: ${[1, 2, 3].map((seed) => compressEcg(data, seed, 1).toFixed(2)).join(", ")} dB`,
);
console.log(`ECG in volts, the first matrix: ${compressEcg(data, 1, 1e-3).toFixed(2)} dB`);
console.log(
  `Infrasound: ${findBearings(data)
    .map(({ bearing, decibels }) => `${bearing}° at ${decibels.toFixed(0)} dB`)
    .join(", ")}`,
);
