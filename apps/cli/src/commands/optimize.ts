import { Command, Option } from "commander";
import {
  examples,
  jsonOption,
  numberParser,
  parseCount,
  parseInteger,
  queueNameOption,
  queueOption,
  withProgramOptions,
} from "./options";

export const optimizeCommand = new Command("optimize")
  .summary("tune any program's parameters")
  .description(
    "Finds the parameters that make a program's result lowest. Each {name} in the program's arguments is replaced " +
      "by a value, and the result is the last line that it prints.",
  )
  .usage("<space> [options] -- <program> [arguments...]")
  .argument("<space>", "a JSON file of parameters")
  .argument("[program...]", "the program and its arguments, after --")
  .option("--budget <count>", "the number of trials, with those already in the journal", parseCount, 50)
  .option("--journal <file>", "keep every trial here; the same command resumes from it")
  .option("--maximize", "look for the highest result")
  .option("--seed <integer>", "the same seed gives the same trials (default: the journal's, or 0)", parseInteger)
  .option(
    "--concurrency <count>",
    "trials at once (default: 1, or one for each worker)",
    numberParser("a whole number from 1 to 1024", (value) => Number.isInteger(value) && value >= 1 && value <= 1024),
  )
  .option("--noisy", "results vary, so a point may be tried again")
  .addOption(new Option("--formula <expression>", "a mathjs expression, in place of a program").conflicts("queue"))
  .addOption(queueOption("hand the trials to workers, in place of a program"))
  .addOption(queueNameOption())
  .addOption(jsonOption())
  .addHelpText(
    "after",
    `
A space:
  {"rate": {"type": "real", "low": 1e-5, "high": 0.1, "log": true},
   "layers": {"type": "integer", "low": 1, "high": 7},
   "act": {"type": "choice", "values": ["relu", "tanh"]}}
${examples(
  "sparsetune optimize space.json --budget 60 --journal run.jsonl -- python train.py --rate {rate}",
  "sparsetune optimize space.json --formula '(log10(rate) + 3)^2 + layers / 10'",
  "sparsetune optimize space.json --journal run.jsonl --queue redis://localhost",
)}`,
  )
  .action(async (space, program, options) => (await import("../optimize/run")).runOptimize(space, program, options));
withProgramOptions(optimizeCommand);
