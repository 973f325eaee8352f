import type { EngineName } from "@sparsetune/compute";
import { sbl, uampSbl } from "@sparsetune/recovery";
import { type Group, paperDataset } from "@sparsetune/simulator";
import {
  type Examples,
  type Provenance,
  type TrainingOptions,
  type TrainingResult,
  type Tuner,
  trainOnLessons,
  trainTuner,
  untrainedLearnedTuner,
  untrainedPaperTuner,
} from "@sparsetune/tuner";
import { makerOf } from "../engines";
import type { SolverName } from "../lab/methods";
import { CORRELATION, correlated, ITERATIONS, M, N, SEEDS } from "../paper/setup";
import { SAMPLES_PER_LESSON, variedLessons } from "./lessons";

export interface Overrides {
  readonly engine?: EngineName;
  readonly epochs?: number;
  /** The size of the whole data set, of which a part is trained on. */
  readonly samples?: number;
}

export type Hooks = Pick<TrainingOptions, "resume" | "onBatch" | "onEpoch">;

interface Trained {
  readonly tuner: Tuner;
  readonly provenance: Provenance;
}

/** A way to make one weights file. */
export type Schedule = (overrides: Overrides, hooks: Hooks) => Promise<Trained>;

function paperSchedule(
  solver: SolverName,
  usual: Required<Omit<Overrides, "engine">>,
  objective: Pick<TrainingOptions, "loss" | "depths">,
): Schedule {
  return async ({ epochs = usual.epochs, samples = usual.samples, engine }, hooks) => {
    const seed = SEEDS.training;
    const a = correlated(seed);
    const dataset = paperDataset(a, { seed, size: samples });
    const examples = (groups: readonly Group[]): Examples[] =>
      groups.map(({ x, y, noiseVariance }) => (solver === "sbl" ? { x, y, noiseVariance } : { x, y }));
    const unrolled = (solver === "sbl" ? sbl : uampSbl)(a, { start: "paper" });
    const result = await trainTuner(unrolled, {
      tuner: untrainedPaperTuner(N, { seed }),
      training: examples(dataset.training),
      validation: examples(dataset.validation),
      seed,
      epochs,
      engine,
      memory: 1,
      clipNorm: 1,
      ...objective,
      ...hooks,
    });
    return withProvenance(result, {
      solver: unrolled.recurrence.name,
      matrix: { family: "correlated", rows: M, columns: N, correlation: CORRELATION, seed },
      dataset: { samples, seed },
    });
  };
}

const learnedSchedule: Schedule = async ({ epochs = 8, samples = 144_000, engine }, hooks) => {
  const seed = SEEDS.training;
  const lessons = variedLessons(Math.ceil(samples / SAMPLES_PER_LESSON), seed);
  const result = await trainOnLessons(lessons, {
    tuner: untrainedLearnedTuner({ seed }),
    seed,
    epochs,
    engine,
    learningRate: 0.004,
    ...hooks,
  });
  return withProvenance(result, { lessons: { count: lessons.length, seed } });
};

function withProvenance(
  { tuner, settings, bestEpoch, history, engine, device }: TrainingResult,
  data: Provenance,
): Trained {
  const validationLoss = { initial: history[0].validationLoss, best: history[bestEpoch].validationLoss };
  return { tuner, provenance: { ...data, settings, ...makerOf({ name: engine, device }), bestEpoch, validationLoss } };
}

/** By the name of the weights file. A step through SBL costs 30 times as much, so its schedule is shorter. */
export const SCHEDULES = {
  learned: learnedSchedule,
  "paper-uamp-sbl": paperSchedule(
    "uamp-sbl",
    { epochs: 150, samples: 50_000 },
    { loss: "squared", depths: [ITERATIONS] },
  ),
  // Departure: the squared error sees little but the noisiest samples, and leaves SBL 13 dB behind the rule at 50 dB.
  "paper-sbl": paperSchedule("sbl", { epochs: 6, samples: 12_500 }, { loss: "decibels", depths: [20, 35, ITERATIONS] }),
};

export type ScheduleName = keyof typeof SCHEDULES;
