import { Command } from "commander";
import { collect, examples, jsonOption, noiseOption, plotOption, withTextOptions } from "./options";

export const regressCommand = new Command("regress")
  .summary("find which columns of a table explain a target")
  .description("Fits a sparse linear model, and lists the columns that it keeps, with their error bars.")
  .argument("<table>", "a CSV, TSV or text file with a row of column names")
  .requiredOption("--target <name>", "the column to explain")
  .option("--drop <name>", "leave a column out; repeat it, or give a list with commas", collect)
  .option("--skip-incomplete", "leave out the rows that lack a value")
  .option("--save <file>", "write the model as JSON, for predict")
  .option("--out <file>", "write every column's coefficient as .csv or .tsv")
  .addOption(plotOption())
  .addOption(jsonOption())
  .addOption(noiseOption())
  .addHelpText("after", examples("sparsetune regress houses.csv --target price --drop address --save model.json"))
  .action(async (table, options) => (await import("../regress/run")).runRegress(table, options));
withTextOptions(regressCommand);
