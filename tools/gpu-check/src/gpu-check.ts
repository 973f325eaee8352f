import { type EngineName, toEngine } from "@sparsetune/compute";
import { engineOption, makerOf, runCommand } from "@sparsetune/experiments";
import { Argument, Command } from "commander";
import { markdownTable } from "markdown-table";
import { checkContract, checkFigures, checkSpeed, type Finding } from "./check";
import type { Engines } from "./jobs";

const PARTS = ["contract", "figures", "speed"];

interface Options {
  readonly engine: EngineName;
  readonly python: string;
  readonly quick?: boolean;
  readonly pack?: string | true;
}

async function check(parts: readonly string[], { engine, python, quick }: Options): Promise<void> {
  const engines: Engines = (precision) => toEngine(engine, precision);
  const [own, cpu] = [engines("float64"), toEngine("cpu")].map(makerOf);
  const findings: Finding[] = [
    ...(parts.includes("contract") ? await checkContract(engines) : []),
    ...(parts.includes("figures") ? await checkFigures(engines, quick ? 1 : 16) : []),
    ...(parts.includes("speed") ? await checkSpeed(engines, quick ? 0.001 : 1, python) : []),
  ];
  const rows = findings.map(({ check, result, cpu = "", jax = "" }) => [check, result, cpu, jax]);
  console.log(markdownTable([["Check", `${own.engine} (${own.device})`, `cpu (${cpu.device})`, "JAX"], ...rows]));
  if (findings.some(({ hasFailed }) => hasFailed)) process.exitCode = 1;
}

await runCommand(
  new Command("pnpm gpu-check")
    .description(
      "Checks an engine's results against the CPU's, and times it. A ratio is the other's time over the engine's.",
    )
    .addArgument(new Argument("[parts...]", "what to run").choices(PARTS).default(PARTS, "all"))
    .addOption(engineOption("cuda"))
    .option("--python <path>", "a Python that may have JAX", "python3")
    .option("--quick", "use tiny batches, whose times mean little")
    .option(
      "--pack [folder]",
      "instead, make a folder that runs this check on x86-64 Linux with no Node and no network",
    )
    .addHelpText("after", "\nExamples:\n  pnpm gpu-check\n  pnpm gpu-check --pack")
    .action(async (parts: string[], options: Options) => {
      if (!options.pack) return check(parts, options);
      if (process.env.SPARSETUNE_PACKED) throw new Error("This copy is packed already. Copy its folder");
      const { pack } = await import("./pack");
      console.log(await pack(typeof options.pack === "string" ? options.pack : "results/gpu-check"));
    }),
);
