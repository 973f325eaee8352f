import type { LinearMap } from "@sparsetune/compute";
import type { Matrix } from "@sparsetune/linalg";
import type { Units } from "@sparsetune/tuner";
import { rootMeanSquare, times } from "./vectors";

/**
 * "paper" takes the paper's initial values literally, so the result depends on the units of A and y. "scaled"
 * first brings both to the sizes that they have in the paper's experiments.
 */
export type Start = "scaled" | "paper";

/** The paper's rows hold 100 entries of unit variance, and its coefficients have a mean square of 0.1 to 0.5. */
const ROW_ENERGY = 100;
const COEFFICIENT_POWER = 0.2;

export interface Scaling {
  /** What A is multiplied by to be in the solver's own units. */
  readonly gain: number;
  unitsOf(y: Float64Array): Units;
}

/** For an A whose rows have this root mean square length. */
export function scaling(rowLength: number, start: Start): Scaling {
  if (rowLength === 0) throw new RangeError("A is all zeros, so y says nothing about x");
  if (start === "paper") return { gain: 1, unitsOf: () => ({ y: 1, x: 1 }) };
  const gain = Math.sqrt(ROW_ENERGY) / rowLength;
  return {
    gain,
    unitsOf(y) {
      const unit = rootMeanSquare(y) / Math.sqrt(ROW_ENERGY * COEFFICIENT_POWER) || 1;
      return { y: unit, x: unit * gain };
    },
  };
}

/** The matrix is a copy, so the caller may change theirs. */
export function scaleMatrix(a: Matrix, start: Start): Scaling & { readonly matrix: Matrix } {
  const { gain, unitsOf } = scaling(rootMeanSquare(a.data) * Math.sqrt(a.columns), start);
  return { gain, unitsOf, matrix: { ...a, data: times(a.data, gain) } };
}

export function scaleMap(map: LinearMap, gain: number): LinearMap {
  return { ...map, forward: (x) => times(map.forward(x), gain), adjoint: (y) => times(map.adjoint(y), gain) };
}
