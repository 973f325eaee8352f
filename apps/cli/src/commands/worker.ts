import { Command } from "commander";
import { examples, queueNameOption, queueOption, withProgramOptions } from "./options";

export const workerCommand = new Command("worker")
  .summary("run trials for optimize --queue")
  .description("Takes trials from a queue and runs the program on each, one at a time, until it is stopped.")
  .usage("--queue <redis://host> [options] -- <program> [arguments...]")
  .argument("<program...>", "the program and its arguments, after --")
  .addOption(queueOption("the Redis server; SPARSETUNE_REDIS_PASSWORD may hold its password").makeOptionMandatory())
  .addOption(queueNameOption())
  .option("--space <file>", "refuse values that lie outside this space")
  .addHelpText("after", examples("sparsetune worker --queue redis://localhost -- python train.py --rate {rate}"))
  .action(async (program, options) => (await import("../queue/worker")).runWorker(program, options));
withProgramOptions(workerCommand);
