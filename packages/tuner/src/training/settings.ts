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
  /** The share of the gradient that passes back through each layer. Below 1, a few chaotic examples cannot rule it. */
  readonly memory: number;
  /** Adam's rate at the start. It falls to zero along a half cosine. */
  readonly learningRate: number;
  /** A longer gradient is scaled down to this length. */
  readonly clipNorm: number;
}

const DEFAULTS = {
  seed: 1,
  batchSize: 32,
  depths: [10, 14, 26, 38, 50],
  loss: "nmse",
  memory: 0.92,
  learningRate: 0.001,
  clipNorm: 30,
} as const;
/** Without `epochs`, there are enough of them for about this many steps. */
const USUAL_STEPS = 1000;

export const SETTING_NAMES = ["epochs", ...Object.keys(DEFAULTS)];

export function resolveSettings(given: Partial<TrainingSettings>, examples: number): TrainingSettings {
  const batchSize = expectCount(given.batchSize ?? DEFAULTS.batchSize, "batchSize");
  const usual: TrainingSettings = { ...DEFAULTS, epochs: Math.ceil(USUAL_STEPS / Math.ceil(examples / batchSize)) };
  const value = <Name extends keyof TrainingSettings>(name: Name): TrainingSettings[Name] => given[name] ?? usual[name];
  const depths = value("depths");
  if (!Array.isArray(depths) || depths.length === 0)
    throw new TypeError("depths must be an array of at least one layer");
  return {
    seed: expectNumber(value("seed"), "seed", { integer: true }),
    epochs: expectCount(value("epochs"), "epochs"),
    batchSize,
    depths: depths.map((depth, i) =>
      expectNumber(depth, `depths[${i}]`, { integer: true, above: depths[i - 1] ?? 0, max: 10_000 }),
    ),
    loss: expectChoice(value("loss"), "loss", ["squared", "decibels", "nmse"]),
    memory: expectNumber(value("memory"), "memory", { above: 0, max: 1 }),
    learningRate: expectNumber(value("learningRate"), "learningRate", { above: 0 }),
    clipNorm: expectNumber(value("clipNorm"), "clipNorm", { above: 0 }),
  };
}
