import { type Matrix, row, zeros } from "@sparsetune/linalg";
import { supportOracle } from "@sparsetune/recovery";
import type { Samples } from "@sparsetune/simulator";
import { buildSolver, type Method } from "./methods";

export interface Trial {
  readonly a: Matrix;
  readonly samples: Samples;
  readonly method: Method;
  /** Whether to give the error after every iteration, and not only after the last. */
  readonly trace?: boolean;
}

/** ‖x̂ − x‖² / ‖x‖², with a row for each signal and a column for each iteration that was asked for. */
export function measure({ a, samples: { x, y, noiseVariance }, method, trace }: Trial): Matrix {
  const isTraced = trace && method.solver !== "oracle";
  const errors = zeros(x.rows, isTraced ? method.iterations : 1);
  const note = (signal: number, column: number, estimate: Float64Array): void => {
    row(errors, signal)[column] = relativeError(estimate, row(x, signal));
  };

  if (method.solver === "oracle") {
    for (let i = 0; i < x.rows; i++) {
      const support = [...row(x, i).keys()].filter((j) => x.data[i * x.columns + j] !== 0);
      note(i, 0, supportOracle(a, row(y, i), { support, noiseVariance }));
    }
    return errors;
  }
  const solver = buildSolver(method, a, noiseVariance);
  if (isTraced) for (const [i, solution] of solver.iteratesMany(y)) note(i, solution.iterations - 1, solution.x);
  else for (const [i, solution] of solver.solveMany(y).entries()) note(i, 0, solution.x);
  return errors;
}

/** A failed solve has no estimate, and scores as x̂ = 0 does. */
function relativeError(estimate: Float64Array, truth: Float64Array): number {
  let [error, energy] = [0, 0];
  for (let j = 0; j < truth.length; j++) {
    error += (estimate[j] - truth[j]) ** 2;
    energy += truth[j] ** 2;
  }
  return Number.isNaN(error) ? 1 : error / energy;
}
