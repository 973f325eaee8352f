import { mkdirSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { type EngineName, toEngine } from "@sparsetune/compute";
import { Argument, Command, Option } from "commander";
import { parseCount, runCommand } from "./command";
import { engineOption } from "./engines";
import type { Figure } from "./figure";
import { createLab, type Rerun } from "./lab/lab";
import { runOnThreads } from "./lab/threads";
import { writeFigure, writeIndex } from "./output/results";
import { createPool } from "./pool";
import { progressBars } from "./progress";
import { trainAll } from "./training/train-all";
import { readWeights } from "./weights";

interface Options extends Omit<Rerun, "pool"> {
  readonly engine: EngineName;
  readonly rerun?: boolean;
  readonly signals?: number;
  readonly weights?: string;
  readonly retrain?: boolean;
  readonly workers?: number;
}

const FULL_SIGNALS = 10_000;

async function findFigures(): Promise<Map<string, Figure>> {
  const folder = new URL("figures/", import.meta.url);
  const files = readdirSync(folder).filter((file) => file.endsWith(".js"));
  const load = async (file: string): Promise<[string, Figure]> => [
    basename(file, ".js"),
    (await import(new URL(file, folder).href)).default,
  ];
  return new Map(await Promise.all(files.sort().map(load)));
}

async function drawFigures(
  names: readonly string[],
  { out, signals, retrain, workers, rerun, engine, ...options }: Options,
): Promise<void> {
  if (rerun && !names.includes("mnist"))
    throw new Error("The MNIST options need that figure: pnpm figures mnist --rerun");
  // A missing engine stops the run before any work.
  toEngine(engine);
  mkdirSync(out, { recursive: true });
  const pool = createPool(workers);
  const weights = retrain ? join(out, "weights") : options.weights;
  if (weights && retrain) await trainAll(pool, ["paper-uamp-sbl", "paper-sbl"], weights, { engine });

  const networks = { "uamp-sbl": readWeights("uamp-sbl", weights), sbl: readWeights("sbl", weights) };

  for (const name of new Set(names)) {
    const figure = figures.get(name) as Figure;
    const bars = progressBars();
    const bar = bars.create(1, 0, { name: name.padEnd(18), note: figure.title });
    const lab = createLab({
      signals,
      weights: (solver) => networks[solver],
      engine: (precision) => toEngine(engine, precision),
      runOnCpu: runOnThreads(pool),
      rerun: rerun ? { ...options, out, pool } : undefined,
      onProgress(done, total, note = figure.title) {
        bar.setTotal(total);
        bar.update(done, { note });
      },
    });
    const drawing = await figure.draw(lab).finally(() => {
      bar.update(bar.getTotal());
      bars.stop();
    });
    const { onCpu, ...used } = lab.usage();
    const maker = drawing.maker ?? used;
    const kept = engine === "cpu" ? [] : [...onCpu, figure.onCpu ?? []].flat();
    const madeBy = `Engine: ${maker.engine} (${maker.device}).${kept.length > 0 ? ` On the CPU: ${kept.join(", ")}.` : ""}`;
    const notes = [...drawing.notes, madeBy];
    if (weights) notes.push(`The paper's network has the weights in ${weights}, not the shipped ones.`);
    const rows = drawing.rows.map((row) => (drawing.maker ? row : { ...row, ...maker }));
    await writeFigure(out, name, figure.title, { ...drawing, rows, notes });
    console.error([`${name}:`, ...notes].join("\n  "));
    await writeIndex(out, figures);
  }
  console.log(join(out, "index.html"));
}

const rerunOption = (flags: string, description: string): Option =>
  new Option(flags, description).implies({ rerun: true });

const figures = await findFigures();
const usual = [...figures].filter(([, { slow }]) => !slow).map(([name]) => name);
const list = [...figures].map(([name, { title, slow }]) => `  ${name.padEnd(20)}${title}${slow ? " (slow)" : ""}`);

await runCommand(
  new Command("pnpm figures")
    .description("Runs the experiments, and draws each as SVG, PNG and CSV.")
    .addArgument(
      new Argument("[names...]", "the figures to draw")
        .choices([...figures.keys()])
        .default(usual, "all but the slow ones"),
    )
    .addOption(engineOption("cpu"))
    .option("--out <folder>", "where the files go", "results")
    .addOption(
      new Option("--full", `use ${FULL_SIGNALS} signals a point`)
        .implies({ signals: FULL_SIGNALS })
        .conflicts("signals"),
    )
    .option("--signals <count>", "use this many signals a point", parseCount)
    .addOption(new Option("--retrain", "train the paper's networks first, and use them").conflicts("weights"))
    .option("--weights <folder>", "use the weights that pnpm train wrote there, not the shipped ones")
    .option("--workers <count>", "the number of threads (default: one for each core)", parseCount)
    .optionsGroup("MNIST:")
    .option("--rerun", "repeat the search, or go on with it, and do not draw the stored log")
    .addOption(rerunOption("--data <folder>", "read MNIST's four .gz files there, and download nothing"))
    .addOption(rerunOption("--trials <count>", "stop after this many trials (default: 85)").argParser(parseCount))
    .addOption(rerunOption("--epochs <count>", "the most epochs in a trial (default: 200)").argParser(parseCount))
    .addOption(rerunOption("--max-units <count>", "the widest layer (default: 1024)").argParser(parseCount))
    .addHelpText("after", `\nFigures:\n${list.join("\n")}\n\nExample:\n  pnpm figures fig3a fig3b --full`)
    .action(drawFigures),
);
