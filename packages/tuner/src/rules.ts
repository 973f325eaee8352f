import { rowMean } from "@sparsetune/compute";
import { expectNumber } from "@sparsetune/linalg";
import type { Tuner } from "./tuner";

/** The same ε in every iteration after the first. */
export function fixedTuner(shape: number): Tuner {
  expectNumber(shape, "The shape", { above: -0.5 });
  return { name: `fixed ${shape}`, weights: {}, shape: () => shape };
}

/** Equation (4) of "Hyper-Parameter Auto-Tuning for Sparse Bayesian Learning": ε = ½ √(log mean γ − mean log γ). */
export function empiricalTuner(): Tuner {
  return {
    name: "empirical",
    weights: {},
    shape(ops, { gamma }) {
      const { sub, mul, max, sqrt, log, tiny } = ops;
      const spread = sub(log(rowMean(ops, gamma)), rowMean(ops, log(gamma)));
      // Departure: with flat γ the spread rounds to zero or below, where the root or its gradient is NaN.
      return mul(sqrt(max(spread, tiny)), 0.5);
    },
  };
}
