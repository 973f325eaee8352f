import { type EngineChoice, mapValues, toEngine } from "@sparsetune/compute";
import { expectOptions } from "@sparsetune/linalg";
import { checksumOf, checksumOfValues } from "../sealed";
import { learnedTuner } from "../shipped";
import type { LoadedTuner } from "../storage";
import type { Tuner } from "../tuner";
import { type Checkpoint, type EpochReport, loadCheckpoint, type Progress, saveCheckpoint } from "./checkpoint";
import {
  type Batch,
  Course,
  type Data,
  type Lesson,
  tabulateLesson,
  trainingBatches,
  type Unrollable,
  validationBatches,
} from "./course";
import { resolveSettings, SETTING_NAMES, type TrainingSettings } from "./settings";

export interface TrainingOptions extends Partial<TrainingSettings> {
  /** The network to train, with its initial weights; `learnedTuner()` by default. */
  readonly tuner?: Tuner;
  /** An engine, or the name of one, which then works in float32; "cpu" by default. */
  readonly engine?: EngineChoice;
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
  /** The engine that trained it, and that engine's device. */
  readonly engine: string;
  readonly device: string;
}

const OPTIONS = ["tuner", "engine", "resume", "signal", "onBatch", "onEpoch", ...SETTING_NAMES];

/** Timers, signals and progress bars get a turn this often. */
const PAUSE_EVERY_MS = 100;

/** Trains a tuner by back-propagation through the unrolled solver. A resumed run ends with the same weights. */
export async function trainTuner(solver: Unrollable, options: Data & TrainingOptions): Promise<TrainingResult> {
  expectOptions(options, "trainTuner", ["training", "validation", ...OPTIONS]);
  const { training, validation, ...rest } = options;
  return trainOnLessons([{ solver, training, validation }], rest);
}

/** Trains one tuner through many solvers, so that it fits none of their matrices in particular. */
export async function trainOnLessons(given: readonly Lesson[], options: TrainingOptions = {}): Promise<TrainingResult> {
  expectOptions(options, "trainOnLessons", OPTIONS);
  const { tuner = learnedTuner(), resume, signal, onBatch, onEpoch } = options;
  const engine = toEngine(options.engine ?? "cpu", "float32");
  if (Object.keys(tuner?.weights ?? {}).length === 0)
    throw new TypeError("tuner must be a network with weights to train");
  if (!given?.length) throw new TypeError("Training needs at least one lesson");
  const lessons = given.map(tabulateLesson);
  for (const { solver } of lessons) tuner.expectSize?.(solver.coefficients);
  const settings = resolveSettings(
    options,
    lessons.reduce((sum, { training }) => sum + training.truth.rows, 0),
  );
  const { epochs, batchSize, learningRate } = settings;
  const course = new Course(lessons[0], tuner, settings, engine);

  let pauseAt = 0;
  async function* paced(batches: readonly Batch[]): AsyncGenerator<Batch> {
    for (const batch of batches) {
      if (performance.now() >= pauseAt) {
        await new Promise((resolve) => setTimeout(resolve));
        pauseAt = performance.now() + PAUSE_EVERY_MS;
      }
      signal?.throwIfAborted();
      yield batch;
    }
  }

  async function validate(): Promise<number | null> {
    let [sum, count] = [0, 0];
    for await (const { lesson, rows } of paced(validationBatches(lessons, batchSize))) {
      sum += course.trainerFor(lesson).totalLoss(lesson.validation, rows);
      count += rows.length;
    }
    return Number.isFinite(sum) ? sum / count : null;
  }

  async function runEpoch(epoch: number): Promise<EpochReport> {
    const batches = trainingBatches(lessons, settings, epoch);
    const total = epochs * batches.length;
    const losses: number[] = [];
    let done = (epoch - 1) * batches.length;
    for await (const { lesson, rows } of paced(batches)) {
      const rate = (learningRate * (1 + Math.cos((Math.PI * done) / total))) / 2;
      const loss = course.trainerFor(lesson).step(lesson.training, rows, rate);
      if (Number.isFinite(loss)) losses.push(loss);
      done++;
      onBatch?.(done, total);
    }
    if (losses.length === 0) throw new RangeError(`Training failed: no batch of epoch ${epoch} had a finite gradient`);
    const trainingLoss = losses.reduce((sum, loss) => sum + loss) / losses.length;
    return { epoch, trainingLoss, validationLoss: await validate(), skippedBatches: batches.length - losses.length };
  }

  const checksumOfPart = (part: "training" | "validation"): number =>
    checksumOf(lessons.map((lesson) => mapValues(lesson[part], checksumOfValues)));
  const identity = {
    ...settings,
    solver: checksumOf(lessons.map(({ solver }) => solver.name)),
    matrix: checksumOf(lessons.map(({ solver }) => solver.matrixChecksum ?? 0)),
    engine: `${engine.name} ${engine.precision}`,
    "initial weights": mapValues(tuner.weights, checksumOfValues),
    "training data": checksumOfPart("training"),
    "validation data": checksumOfPart("validation"),
  };
  let progress: Progress;
  if (resume === undefined) {
    const history = [{ epoch: 0, trainingLoss: null, validationLoss: await validate(), skippedBatches: 0 }];
    if (history[0].validationLoss === null)
      throw new RangeError("The solver fails on some validation example, so no epoch could be judged");
    progress = { history, bestEpoch: 0, bestWeights: tuner.weights, optimizer: course.current.snapshot() };
  } else {
    progress = loadCheckpoint(resume, identity);
    course.current.restore(progress.optimizer);
  }

  for (let epoch = progress.history.length; epoch <= epochs; epoch++) {
    const report = await runEpoch(epoch);
    const isBest =
      (report.validationLoss ?? Infinity) < (progress.history[progress.bestEpoch].validationLoss ?? Infinity);
    const best = isBest ? { bestEpoch: epoch, bestWeights: course.current.weights() } : progress;
    progress = { ...progress, ...best, history: [...progress.history, report], optimizer: course.current.snapshot() };
    await onEpoch?.(report, saveCheckpoint(progress, identity));
  }
  const { bestWeights, bestEpoch, history } = progress;
  // What made the initial weights did not make these.
  const { provenance: _, ...network } = tuner as LoadedTuner;
  return {
    tuner: { ...network, weights: bestWeights },
    bestEpoch,
    history,
    settings,
    engine: engine.name,
    device: engine.device,
  };
}
