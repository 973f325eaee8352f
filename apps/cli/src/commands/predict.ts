import { Command } from "commander";
import { collect, examples, jsonOption, withTextOptions } from "./options";

export const predictCommand = new Command("predict")
  .summary("apply a saved regression to new rows")
  .description("Prints a CSV with each row's prediction, its standard deviation and a 95% interval.")
  .argument("<model>", "a file from regress --save")
  .argument("<table>", "the new rows; columns are matched by name, and others are ignored")
  .option("--keep <name>", "copy a column, such as an ID, to the output; it may be repeated", collect)
  .option("--skip-incomplete", "give no prediction for the rows that lack a value")
  .option("--out <file>", "write .csv or .tsv in place of printing")
  .addOption(jsonOption())
  .addHelpText("after", examples("sparsetune predict model.json new.csv --keep address --out prices.csv"))
  .action(async (model, table, options) => (await import("../regress/predict")).runPredict(model, table, options));
withTextOptions(predictCommand);
