import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { type EngineName, toEngine } from "@sparsetune/compute";
import { uampSbl } from "@sparsetune/recovery";
import { CheckpointError, saveTuner, trainTuner } from "@sparsetune/tuner";
import { readArray } from "../files/read";
import { expectWritable, writeOutput } from "../output/write";
import { note, print, printJson } from "../terminal/print";
import { announceFit, startProgress } from "../terminal/progress";
import { type ExampleOptions, expectReal, gatherExamples } from "./examples";

interface TrainOptions extends ExampleOptions {
  readonly out: string;
  readonly epochs?: number;
  readonly engine: EngineName;
  readonly json?: boolean;
}

export async function runTrain(aPath: string, options: TrainOptions): Promise<void> {
  const { out, epochs, seed } = options;
  const checkpointPath = `${out}.checkpoint.json`;
  expectWritable([out, checkpointPath], [aPath, options.x, options.y]);
  const engine = toEngine(options.engine, "float32");
  const a = expectReal(await readArray(aPath, "A", options), aPath);
  const training = await gatherExamples(a, options);
  const resume = existsSync(checkpointPath) ? await readFile(checkpointPath, "utf8") : undefined;

  announceFit(a);
  const progress = startProgress();
  if (resume) note(`Resuming from ${checkpointPath}`);
  const { tuner, settings, history, bestEpoch } = await trainTuner(uampSbl(a), {
    training,
    seed,
    epochs,
    engine,
    resume,
    onBatch: (done, total) => progress.update(`Training: step ${done} of ${total}`),
    onEpoch: (_, checkpoint) => writeOutput(checkpointPath, JSON.stringify(checkpoint)),
  }).catch((cause: Error) => {
    throw cause instanceof CheckpointError
      ? new Error(`${cause.message}. To start afresh, delete ${checkpointPath}`)
      : cause;
  });
  progress.end();

  const [before, after] = [0, bestEpoch].map((epoch) => history[epoch].validationLoss as number);
  const outcome = {
    engine: engine.name,
    device: engine.device,
    bestEpoch,
    validationLoss: { initial: before, best: after },
  };
  const provenance = { matrix: { rows: a.rows, columns: a.columns }, examples: training.x.rows, settings, ...outcome };
  await writeOutput(out, `${JSON.stringify(saveTuner(tuner, provenance), null, 2)}\n`);
  await rm(checkpointPath, { force: true });
  if (options.json) printJson({ tuner: out, ...outcome, history });
  else {
    print(
      `The error on held-out signals went from ${before.toFixed(2)} dB, with the learned tuner, to ${after.toFixed(2)} dB.`,
      `Use it with: sparsetune recover ${aPath} Y --tuner ${out}`,
    );
  }
}
