#!/usr/bin/env node
import { Command } from "commander";
import { version } from "../package.json";
import { doctorCommand } from "./commands/doctor";
import { optimizeCommand } from "./commands/optimize";
import { predictCommand } from "./commands/predict";
import { recoverCommand } from "./commands/recover";
import { regressCommand } from "./commands/regress";
import { reportCommand } from "./commands/report";
import { simulateCommand } from "./commands/simulate";
import { trainCommand } from "./commands/train";
import { workerCommand } from "./commands/worker";
import { exit, exitWithError } from "./terminal/exit";
import { note } from "./terminal/print";

const program = new Command("sparsetune")
  .description("Sparse recovery, regression and Bayesian optimization that tune themselves.")
  .version(version)
  .configureOutput({ outputError: (message) => note(message.trim()) })
  .addHelpText(
    "after",
    `
Example:
  sparsetune simulate --out problem
  sparsetune recover problem/A.npy problem/y.npy --plot x.png`,
  );

const commands = [
  recoverCommand,
  regressCommand,
  predictCommand,
  simulateCommand,
  trainCommand,
  optimizeCommand,
  workerCommand,
  reportCommand,
  doctorCommand,
];
for (const command of commands) program.addCommand(command.copyInheritedSettings(program));

process.on("uncaughtException", exitWithError);
// A reader such as `head` may leave early, and a long run outlives the terminal that showed its progress.
process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || exitWithError(error));
process.stderr.on("error", () => {});
await program.parseAsync().then(exit, exitWithError);
