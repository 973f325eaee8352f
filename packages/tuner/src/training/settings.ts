import { expectChoice, expectCount, expectNumber } from "@sparsetune/linalg";
import type { Loss } from "./unroll";

/** Everything but the data that decides which weights a run ends with. */
export interface TrainingSettings {
  /** Orders the examples in each epoch. */
  readonly seed: number;
  readonly epochs: number;
  readonly batchSize: number;
  /** The solver is unrolled to the last of these depths, and the loss is averaged over all of them. */
  readonly depths: readonly number[];
  readonly loss: Loss;
  /** Adam's rate at the start. It falls to zero along a half cosine. */
  readonly learningRate: number;
  /** A longer gradient is scaled down to this length. */
  readonly clipNorm: number;
}

export const DEFAULT_SETTINGS: TrainingSettings = {
  seed: 1,
  epochs: 150,
  batchSize: 32,
  depths: [50],
  loss: "decibels",
  learningRate: 0.001,
  clipNorm: 1,
};

export function resolveSettings(given: Partial<TrainingSettings>): TrainingSettings {
  const value = <Name extends keyof TrainingSettings>(name: Name): TrainingSettings[Name] =>
    given[name] ?? DEFAULT_SETTINGS[name];
  const depths = value("depths");
  if (!Array.isArray(depths) || depths.length === 0)
    throw new TypeError("depths must be an array of at least one layer");
  return {
    seed: expectNumber(value("seed"), "seed", { integer: true }),
    epochs: expectCount(value("epochs"), "epochs"),
    batchSize: expectCount(value("batchSize"), "batchSize"),
    depths: depths.map((depth, i) =>
      expectNumber(depth, `depths[${i}]`, { integer: true, above: depths[i - 1] ?? 0, max: 10_000 }),
    ),
    loss: expectChoice(value("loss"), "loss", ["squared", "decibels"]),
    learningRate: expectNumber(value("learningRate"), "learningRate", { above: 0 }),
    clipNorm: expectNumber(value("clipNorm"), "clipNorm", { above: 0 }),
  };
}
