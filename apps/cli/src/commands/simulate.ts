import { Command, Option } from "commander";
import { examples, jsonOption, parseCount, withSignalOptions } from "./options";

export const simulateCommand = new Command("simulate")
  .summary("write a test problem")
  .description("Writes a matrix A, sparse signals x and their noisy measurements y.")
  .option("--out <folder>", "where the three files go", ".")
  .addOption(new Option("--format <name>", "the files' format").choices(["npy", "csv"]).default("npy"))
  .option("--force", "replace files of the same names")
  .option("--rows <count>", "the measurements in a signal", parseCount, 80)
  .option("--columns <count>", "the unknowns", parseCount, 100)
  .option("--signals <count>", "how many signals, one in each row", parseCount, 1)
  .addOption(
    new Option("--matrix <kind>", "the kind of matrix")
      .choices(["iid", "correlated", "ill-conditioned", "non-zero-mean", "low-rank"])
      .default("iid"),
  )
  .addOption(jsonOption())
  .addHelpText(
    "after",
    examples(
      "sparsetune simulate --out problem",
      "sparsetune recover problem/A.npy problem/y.npy --truth problem/x.npy",
    ),
  )
  .action(async (options) => (await import("../simulate/run")).runSimulate(options));
withSignalOptions(simulateCommand);
