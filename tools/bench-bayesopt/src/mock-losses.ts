// Stand-ins for the validation loss of a model, over spaces that mix every kind of parameter. Both reach 0.
import type { Params, Space } from "@sparsetune/bayesopt";

const ACTIVATIONS = {
  relu: { penalty: 0.15, bestLogRate: -3 },
  tanh: { penalty: 0.4, bestLogRate: -2 },
  gelu: { penalty: 0, bestLogRate: -2.5 },
  sigmoid: { penalty: 1, bestLogRate: -1.5 },
};

export const networkSpace = {
  rate: { type: "real", low: 1e-5, high: 0.1, log: true },
  decay: { type: "real", low: 1e-8, high: 0.1, log: true },
  dropout: { type: "real", low: 0, high: 0.8 },
  layers: { type: "integer", low: 1, high: 8 },
  units: { type: "integer", low: 16, high: 512, log: true },
  activation: { type: "choice", values: ["relu", "tanh", "gelu", "sigmoid"] },
} as const satisfies Space;

export function networkLoss({ rate, decay, dropout, layers, units, activation }: Params<typeof networkSpace>): number {
  const { penalty, bestLogRate } = ACTIVATIONS[activation];
  const width = Math.log2(units / 128);
  return (
    penalty +
    Math.log1p((Math.log10(rate) - bestLogRate + 0.1 * (layers - 3)) ** 2) +
    0.03 * (Math.log10(decay) + 5) ** 2 +
    2 * (dropout - 0.25 - 0.05 * width) ** 2 +
    0.04 * (layers - 3) ** 2 +
    0.05 * width ** 2
  );
}

const BOOSTERS = {
  linear: { penalty: 0.5, bestDepth: 2 },
  tree: { penalty: 0.08, bestDepth: 5 },
  dart: { penalty: 0, bestDepth: 9 },
};

export const boostingSpace = {
  rate: { type: "real", low: 1e-3, high: 1, log: true },
  trees: { type: "integer", low: 10, high: 2000, log: true },
  depth: { type: "integer", low: 1, high: 12 },
  sample: { type: "real", low: 0.2, high: 1 },
  booster: { type: "choice", values: ["linear", "tree", "dart"] },
  loss: { type: "choice", values: ["squared", "huber"] },
} as const satisfies Space;

export function boostingLoss({ rate, trees, depth, sample, booster, loss }: Params<typeof boostingSpace>): number {
  const { penalty, bestDepth } = BOOSTERS[booster];
  return (
    penalty +
    Math.tanh(0.3 * Math.log((rate * trees) / 12) ** 2) +
    0.02 * Math.log(rate / 0.02) ** 2 +
    0.2 * Math.log(depth / bestDepth) ** 2 +
    0.4 * Math.abs(sample - 0.85) ** 1.5 +
    (loss === "huber" ? 0 : 0.05)
  );
}
