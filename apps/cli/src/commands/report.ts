import { Command } from "commander";
import { examples } from "./options";

export const reportCommand = new Command("report")
  .summary("turn a journal into a web page")
  .description("Writes one HTML page with a run's progress, each parameter's importance and slice, and its trials.")
  .argument("<journal>", "a file from optimize --journal; the run may still be going")
  .option("--out <file>", "where the page goes (default: beside the journal, as .html)")
  .addHelpText("after", examples("sparsetune report run.jsonl"))
  .action(async (journal, options) => (await import("../report/run")).runReport(journal, options));
