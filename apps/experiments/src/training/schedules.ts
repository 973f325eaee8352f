import { blasInUse } from "@sparsetune/linalg";
import { sbl, uampSbl } from "@sparsetune/recovery";
import { type Group, paperDataset } from "@sparsetune/simulator";
import {
  type Examples,
  type Provenance,
  type TrainingOptions,
  trainTuner,
  untrainedPaperTuner,
} from "@sparsetune/tuner";
import type { SolverName } from "../lab/methods";
import { CORRELATION, correlated, ITERATIONS, M, N, SEEDS } from "../paper/setup";

export interface Overrides {
  readonly epochs?: number;
  /** The size of the whole data set, of which 40% is trained on. */
  readonly samples?: number;
}

export type Hooks = Pick<TrainingOptions, "resume" | "onBatch" | "onEpoch">;

/** A way to make one weights file. */
export type Schedule = (
  overrides: Overrides,
  hooks: Hooks,
) => Promise<{ tuner: TrainingOptions["tuner"]; provenance: Provenance }>;

function paperSchedule(
  solver: SolverName,
  usual: Required<Overrides>,
  objective: Pick<TrainingOptions, "loss" | "depths">,
): Schedule {
  return async ({ epochs = usual.epochs, samples = usual.samples }, hooks) => {
    const seed = SEEDS.training;
    const a = correlated(seed);
    const dataset = paperDataset(a, { seed, size: samples });
    const examples = (groups: readonly Group[]): Examples[] =>
      groups.map(({ x, y, noiseVariance }) => (solver === "sbl" ? { x, y, noiseVariance } : { x, y }));
    const unrolled = (solver === "sbl" ? sbl : uampSbl)(a, { start: "paper" });
    const { tuner, settings, bestEpoch, history } = await trainTuner(unrolled, {
      tuner: untrainedPaperTuner(N, { seed }),
      training: examples(dataset.training),
      validation: examples(dataset.validation),
      seed,
      epochs,
      ...objective,
      ...hooks,
    });
    const provenance = {
      solver: unrolled.recurrence.name,
      matrix: { family: "correlated", rows: M, columns: N, correlation: CORRELATION, seed },
      dataset: { samples, seed },
      settings,
      kernels: blasInUse().name,
      bestEpoch,
      validationLoss: { initial: history[0].validationLoss, best: history[bestEpoch].validationLoss },
    };
    return { tuner, provenance };
  };
}

/** By the name of the weights file. A step through SBL costs 30 times as much, so its schedule is shorter. */
export const SCHEDULES = {
  "paper-uamp-sbl": paperSchedule(
    "uamp-sbl",
    { epochs: 150, samples: 50_000 },
    { loss: "squared", depths: [ITERATIONS] },
  ),
  // Departure: the squared error sees little but the noisiest samples, and leaves SBL 13 dB behind the rule at 50 dB.
  "paper-sbl": paperSchedule("sbl", { epochs: 6, samples: 12_500 }, { loss: "decibels", depths: [20, 35, ITERATIONS] }),
};

export type ScheduleName = keyof typeof SCHEDULES;
