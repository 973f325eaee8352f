import { Command } from "commander";
import { examples, jsonOption, noiseOption, plotOption, signalsInOption, withTextOptions } from "./options";

export const recoverCommand = new Command("recover")
  .summary("find a sparse x from y = A x + noise")
  .description("Finds a sparse x from y = A x + noise, with error bars. A and y may be real or complex.")
  .argument("<A>", "the matrix: .npy, .npz, .csv, .tsv, .txt or .mtx; FILE.npz:NAME picks an array")
  .argument("[y]", 'one signal, or one in each row or column (default: "y" in the same .npz)')
  .option("--out <file>", "write x as .npy, .csv, .tsv or .txt, or with its error bars as .npz or .json")
  .addOption(plotOption())
  .addOption(jsonOption())
  .addOption(noiseOption())
  .addOption(signalsInOption())
  .option("--joint", "the signals share one support")
  .option("--tuner <file>", 'use UAMP-SBL with a file from train, or "learned": faster, but with no error bars')
  .option("--truth <file>", "the true x, to measure the error against")
  .addHelpText(
    "after",
    examples("sparsetune recover A.npy y.npy --out x.npy --plot x.png", "sparsetune recover problem.npz --json"),
  )
  .action(async (a, y, options) => (await import("../recover/run")).runRecover(a, y, options));
withTextOptions(recoverCommand);
