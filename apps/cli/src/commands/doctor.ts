import { Command } from "commander";
import { examples, jsonOption } from "./options";

export const doctorCommand = new Command("doctor")
  .summary("show which kernels and engines are in use")
  .description("Says which kernels and engines are in use, and how to get the faster ones.")
  .addOption(jsonOption())
  .addHelpText("after", examples("sparsetune doctor"))
  .action(async (options) => (await import("../doctor/run")).runDoctor(options));
