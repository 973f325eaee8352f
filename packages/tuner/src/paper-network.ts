// The network of "Hyper-Parameter Auto-Tuning for Sparse Bayesian Learning", Section III-B.
import { glorot, type Values } from "@sparsetune/compute";
import { expectCount, expectOptions, type Matrix, randomStream, tabulate, zeros } from "@sparsetune/linalg";
import type { Tuner } from "./tuner";

export const PAPER_NETWORK = "paper";

/** Departure: tanh reaches −1, but at ε ≤ −½ the precisions are no longer positive. */
const LOWEST_SHAPE = -0.49;

/**
 * Departure: w_j is stored as a fixed gain times a trained vector, and the gains span this many decades, as γ does.
 * The network can express the same functions. Without the gains every unit saturates, and it learns only a constant.
 */
const GAIN_DECADES = 8;

export interface PaperNetworkOptions {
  readonly seed: number;
  /** 256 by default. */
  readonly hiddenUnits?: number;
}

/**
 * The paper's network for `size` coefficients, untrained. Departure: the output weights start 100 times smaller
 * than Glorot's and the output bias at ½, so that it starts close to a good constant. Otherwise training fails.
 */
export function untrainedPaperTuner(size: number, options: PaperNetworkOptions): Tuner {
  expectOptions(options, "untrainedPaperTuner", ["seed", "hiddenUnits"]);
  const { seed, hiddenUnits = 256 } = options;
  const random = randomStream(seed, "paper network");
  return paperNetwork({
    hidden: glorot(random, expectCount(size, "size"), expectCount(hiddenUnits, "hiddenUnits"), 1),
    hiddenBias: zeros(1, hiddenUnits),
    output: glorot(random, hiddenUnits, 1, 0.01),
    outputBias: tabulate(1, 1, () => 0.5),
  });
}

export function paperNetwork(weights: Values<Matrix>): Tuner {
  const units = weights.hidden.columns;
  const gains = tabulate(1, units, (_, j) => 10 ** ((-GAIN_DECADES * j) / units));
  return {
    name: PAPER_NETWORK,
    weights,
    expectSize(size) {
      if (size === weights.hidden.rows) return;
      throw new RangeError(
        `The paper's network fits only N = ${weights.hidden.rows}, and A has ${size} columns. ` +
          "Use learnedTuner() or empiricalTuner(), which fit any N",
      );
    },
    shape({ add, mul, max, matmul, tanh, constant }, { gamma }, { hidden, hiddenBias, output, outputBias }) {
      const psi = tanh(add(mul(matmul(gamma, hidden), constant(gains)), hiddenBias)); // (11)
      return max(tanh(add(matmul(psi, output), outputBias)), LOWEST_SHAPE); // (12)
    },
  };
}
