import { Command, Option } from "commander";
import { examples, jsonOption, parseCount, signalsInOption, withSignalOptions, withTextOptions } from "./options";

export const trainCommand = new Command("train")
  .summary("train a tuner for your matrix")
  .description(
    "Trains the learned tuner further, through UAMP-SBL on a real matrix. It draws its examples, unless --x gives " +
      "yours. After an interruption, the same command goes on from the last whole epoch.",
  )
  .argument("<A>", "the matrix, in any format that recover reads")
  .requiredOption("--out <file>", "where the tuner goes, as JSON")
  .addOption(
    new Option("--x <file>", "your own signals, one in each row or column").conflicts(["law", "sparsity", "examples"]),
  )
  .addOption(new Option("--y <file>", "their measurements (default: A x, with noise at --snr)").conflicts("snr"))
  .addOption(signalsInOption())
  .option("--examples <count>", "how many signals to draw", parseCount, 2000)
  .option("--epochs <count>", "passes over the examples (default: enough for 1,000 steps)", parseCount)
  .option("--engine <name>", "cpu, cuda or tensorflow", "cpu")
  .addOption(jsonOption())
  .addHelpText(
    "after",
    examples(
      "sparsetune train A.npy --law signs --snr 15 --out tuner.json",
      "sparsetune recover A.npy y.npy --tuner tuner.json",
    ),
  )
  .action(async (a, options) => (await import("../train/run")).runTrain(a, options));
withTextOptions(withSignalOptions(trainCommand));
