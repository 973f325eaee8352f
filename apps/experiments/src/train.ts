import { Argument, Command } from "commander";
import { parseCount, runCommand } from "./command";
import { engineOption } from "./engines";
import { createPool } from "./pool";
import { type Overrides, SCHEDULES, type ScheduleName } from "./training/schedules";
import { trainAll } from "./training/train-all";

const NAMES = Object.keys(SCHEDULES);

await runCommand(
  new Command("pnpm train")
    .description("Trains the tuners. After an interruption, the same command goes on from the last whole epoch.")
    .addArgument(new Argument("[names...]", "the weights to make").choices(NAMES).default(NAMES, "all"))
    .addOption(engineOption("cpu"))
    .option("--out <folder>", "where weights and checkpoints go", "results/weights")
    .option("--epochs <count>", "replaces the schedule's number of epochs", parseCount)
    .option("--samples <count>", "replaces the size of its data set; a multiple of 125", parseCount)
    .addHelpText("after", "\nExample:\n  pnpm train paper-uamp-sbl --epochs 5")
    .action(async (names: ScheduleName[], { out, ...overrides }: Overrides & { out: string }) => {
      for (const path of await trainAll(createPool(), [...new Set(names)], out, overrides)) console.log(path);
    }),
);
