import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { greatest } from "d3-array";
import { makerOf } from "../engines";
import type { Figure } from "../figure";
import type { Lab, Rerun } from "../lab/lab";
import { downloadMnist, readMnist } from "../mnist/data";
import { LEAST_UNITS, readLog, type SearchLog } from "../mnist/log";
import { GUIDED_TRIALS, RANDOM_TRIALS, search } from "../mnist/search";
import { trainNetwork } from "../mnist/trial";

/** From `pnpm figures mnist --rerun`, which takes hours on a CPU. */
const STORED_LOG = fileURLToPath(new URL("../../logs/mnist.json", import.meta.url));
const SOURCE_MAX_UNITS = 2048;
/** Each trial under way is one that the next suggestion cannot learn from. */
const MOST_AT_ONCE = 4;
const CLIP = 0.9;
const PHASES = ["Space-filling", "Guided"];
/** Blue and orange, as in the source. */
const COLOURS = ["#0072b2", "#e69f00"];

async function rerunSearch(lab: Lab, rerun: Rerun): Promise<SearchLog> {
  const { out, pool, data, trials = RANDOM_TRIALS + GUIDED_TRIALS, epochs = 200, maxUnits = 1024 } = rerun;
  if (maxUnits < LEAST_UNITS || maxUnits > SOURCE_MAX_UNITS)
    throw new Error(`--max-units must be from ${LEAST_UNITS} to ${SOURCE_MAX_UNITS}`);
  const engine = lab.engine("float32");
  const folder = data ?? (await downloadMnist(join(out, "data")));
  // Damaged data is refused before any trial.
  readMnist(folder);
  const isCpu = engine.name === "cpu";
  return search({
    concurrency: isCpu ? Math.min(pool.maxThreads, MOST_AT_ONCE) : 1,
    train: (training) =>
      isCpu
        ? pool.run({ ...training, folder }, { name: "trainNetwork" })
        : trainNetwork({ ...training, folder }, engine),
    settings: { maxUnits, maxEpochs: epochs },
    maker: makerOf(engine),
    budget: trials,
    path: join(out, "mnist.json"),
    onProgress: (done, note) => lab.onProgress(done, trials, note),
  });
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

const figure: Figure = {
  title: "Validation accuracy on MNIST in each trial of the search",
  onCpu: "the Gaussian process",
  async draw(lab) {
    const { settings, trials, winner } = lab.rerun ? await rerunSearch(lab, lab.rerun) : readLog(STORED_LOG);
    const rows = trials.map(({ trial: { number, params, value }, epochs, engine, device }, index) => ({
      trial: index + 1,
      phase: PHASES[Number(number >= RANDOM_TRIALS)],
      accuracy: value,
      ...params,
      epochs,
      engine,
      device,
    }));
    const distinct = (field: "engine" | "device"): string => [...new Set(rows.map((row) => row[field]))].join(" and ");
    const bests = PHASES.flatMap((name) => {
      const best = greatest(
        rows.filter(({ phase }) => phase === name),
        ({ accuracy }) => accuracy,
      );
      return best ? [`best ${name.toLowerCase()} trial ${percent(best.accuracy)}`] : [];
    });
    const panel = (title: string, field: string, low: number) =>
      ({
        title,
        width: 340,
        height: 260,
        mark: { type: "line", point: true, strokeWidth: 1 },
        encoding: {
          x: { field: "trial", type: "quantitative", title: "Trial", scale: { nice: false } },
          y: { field, type: "quantitative", title: "Validation accuracy", scale: { domain: [low, 1] as number[] } },
          color: { field: "phase", title: null, scale: { domain: PHASES, range: COLOURS } },
        },
      }) as const;
    return {
      rows,
      maker: { engine: distinct("engine"), device: distinct("device") },
      chart: {
        data: { values: rows.map((row) => ({ ...row, clipped: Math.max(row.accuracy, CLIP) })) },
        hconcat: [panel("All trials", "accuracy", 0), panel(`Clipped at ${CLIP}`, "clipped", CLIP)],
      },
      notes: [
        `Validation: ${bests.join(", ")}.`,
        winner
          ? `The winner, trained again: ${percent(winner.validation)}, and ${percent(winner.test)} on the test set.`
          : `This search has ${trials.length} trials so far.`,
        `At most ${settings.maxUnits} units a layer (the source allows ${SOURCE_MAX_UNITS}) and ${settings.maxEpochs} epochs.`,
        ...(lab.rerun ? [] : ["Drawn from the stored log of that search. --rerun repeats it."]),
      ],
    };
  },
};

export default figure;
