import type { Matrix } from "@sparsetune/linalg";
import type { Units } from "@sparsetune/tuner";

/**
 * "paper" takes the paper's initial values literally, so the result depends on the units of A and y. "scaled"
 * first brings both to the sizes that they have in the paper's experiments.
 */
export type Start = "scaled" | "paper";

/** The paper's rows hold 100 entries of unit variance, and its coefficients have a mean square of 0.1 to 0.5. */
const ROW_ENERGY = 100;
const COEFFICIENT_POWER = 0.2;

export interface Scaling {
  /** A in the solver's own units. It is a copy, so the caller may change theirs. */
  readonly matrix: Matrix;
  unitsOf(y: Float64Array): Units;
}

export function scale(a: Matrix, start: Start): Scaling {
  const size = rootMeanSquare(a.data);
  if (size === 0) throw new RangeError("A is all zeros, so y says nothing about x");
  if (start === "paper") return { matrix: { ...a, data: a.data.slice() }, unitsOf: () => ({ y: 1, x: 1 }) };

  const gain = size * Math.sqrt(a.columns / ROW_ENERGY);
  return {
    matrix: { ...a, data: a.data.map((value) => value / gain) },
    unitsOf(y) {
      const unit = rootMeanSquare(y) / Math.sqrt(ROW_ENERGY * COEFFICIENT_POWER) || 1;
      return { y: unit, x: unit / gain };
    },
  };
}

/** Relative to the largest value, so that no square overflows or vanishes. */
export function rootMeanSquare(values: Float64Array): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  if (largest === 0) return 0;
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += (values[i] / largest) ** 2;
  return largest * Math.sqrt(sum / values.length);
}
