import { cpuEngine, type Engine, mapValues } from "@sparsetune/compute";
import { expectOptions, randomStream } from "@sparsetune/linalg";
import type { Recurrence } from "../recurrence";
import { checksumOfValues } from "../sealed";
import type { Tuner } from "../tuner";
import { type Checkpoint, type EpochReport, loadCheckpoint, type Progress, saveCheckpoint } from "./checkpoint";
import { type Examples, type Table, tabulateExamples } from "./examples";
import { DEFAULT_SETTINGS, resolveSettings, type TrainingSettings } from "./settings";
import { Trainer } from "./trainer";

export interface TrainingOptions extends Partial<TrainingSettings> {
  /** The network to train, with its initial weights. */
  readonly tuner: Tuner;
  readonly training: Examples | readonly Examples[];
  readonly validation: Examples | readonly Examples[];
  /** The CPU engine in float32 by default. */
  readonly engine?: Engine;
  /** A checkpoint of the same run, or its JSON text. */
  readonly resume?: unknown;
  /** Stops the run after the current batch. */
  readonly signal?: AbortSignal;
  readonly onBatch?: (done: number, total: number) => void;
  /** The run waits for this after each epoch. */
  readonly onEpoch?: (report: EpochReport, checkpoint: Checkpoint) => void | Promise<void>;
}

export interface TrainingResult {
  /** The tuner with the weights of the epoch that had the lowest validation loss. */
  readonly tuner: Tuner;
  readonly bestEpoch: number;
  readonly history: readonly EpochReport[];
  readonly settings: TrainingSettings;
}

const OPTIONS = ["tuner", "training", "validation", "engine", "resume", "signal", "onBatch", "onEpoch"];

/** Timers, signals and progress bars get a turn this often. */
const PAUSE_EVERY_MS = 100;

/** Trains a tuner by back-propagation through the unrolled solver. A resumed run ends with the same weights. */
export async function trainTuner(
  { recurrence }: { readonly recurrence: Recurrence },
  options: TrainingOptions,
): Promise<TrainingResult> {
  expectOptions(options, "trainTuner", [...OPTIONS, ...Object.keys(DEFAULT_SETTINGS)]);
  const { tuner, engine = cpuEngine("float32"), resume, signal, onBatch, onEpoch } = options;
  if (Object.keys(tuner?.weights ?? {}).length === 0)
    throw new TypeError("tuner must be a network with weights to train");
  tuner.expectSize?.(recurrence.coefficients);
  const settings = resolveSettings(options);
  const training = tabulateExamples(options.training, recurrence, "training");
  const validation = tabulateExamples(options.validation, recurrence, "validation");
  if ("noiseVariance" in training !== "noiseVariance" in validation) {
    throw new RangeError("Give noiseVariance for both training and validation, or for neither");
  }

  const trainer = new Trainer({ solver: recurrence, tuner, ...settings }, training, { engine, ...settings });
  const { epochs, batchSize, seed, learningRate } = settings;
  const batchesPerEpoch = Math.ceil(training.truth.rows / batchSize);
  const total = epochs * batchesPerEpoch;

  let pauseAt = 0;
  async function* batches(order: Int32Array): AsyncGenerator<Int32Array> {
    for (let start = 0; start < order.length; start += batchSize) {
      if (performance.now() >= pauseAt) {
        await new Promise((resolve) => setTimeout(resolve));
        pauseAt = performance.now() + PAUSE_EVERY_MS;
      }
      signal?.throwIfAborted();
      yield order.subarray(start, start + batchSize);
    }
  }

  async function validate(table: Table): Promise<number | null> {
    let sum = 0;
    for await (const batch of batches(new Int32Array(table.truth.rows).map((_, i) => i)))
      sum += trainer.totalLoss(table, batch);
    return Number.isFinite(sum) ? sum / table.truth.rows : null;
  }

  async function runEpoch(epoch: number): Promise<EpochReport> {
    const losses: number[] = [];
    let done = (epoch - 1) * batchesPerEpoch;
    for await (const batch of batches(randomStream(seed, "epoch", epoch).permutation(training.truth.rows))) {
      const loss = trainer.step(training, batch, (learningRate * (1 + Math.cos((Math.PI * done) / total))) / 2);
      if (Number.isFinite(loss)) losses.push(loss);
      done++;
      onBatch?.(done, total);
    }
    if (losses.length === 0) throw new RangeError(`Training failed: no batch of epoch ${epoch} had a finite gradient`);
    const trainingLoss = losses.reduce((sum, loss) => sum + loss) / losses.length;
    return {
      epoch,
      trainingLoss,
      validationLoss: await validate(validation),
      skippedBatches: batchesPerEpoch - losses.length,
    };
  }

  const identity = {
    ...settings,
    solver: recurrence.name,
    engine: `${engine.name} ${engine.precision}`,
    "initial weights": mapValues(tuner.weights, checksumOfValues),
    "training data": mapValues(training, checksumOfValues),
    "validation data": mapValues(validation, checksumOfValues),
  };
  let progress: Progress;
  if (resume === undefined) {
    const history = [{ epoch: 0, trainingLoss: null, validationLoss: await validate(validation), skippedBatches: 0 }];
    progress = { history, bestEpoch: 0, bestWeights: tuner.weights, optimizer: trainer.snapshot() };
  } else {
    progress = loadCheckpoint(resume, identity);
    trainer.restore(progress.optimizer);
  }

  for (let epoch = progress.history.length; epoch <= epochs; epoch++) {
    const report = await runEpoch(epoch);
    const isBest =
      (report.validationLoss ?? Infinity) < (progress.history[progress.bestEpoch].validationLoss ?? Infinity);
    const best = isBest ? { bestEpoch: epoch, bestWeights: trainer.weights() } : progress;
    progress = { ...progress, ...best, history: [...progress.history, report], optimizer: trainer.snapshot() };
    await onEpoch?.(report, saveCheckpoint(progress, identity));
  }
  const { bestWeights, bestEpoch, history } = progress;
  return { tuner: { ...tuner, weights: bestWeights }, bestEpoch, history, settings };
}
