import type { Engine } from "@sparsetune/compute";
import { type Matrix, row, zeros } from "@sparsetune/linalg";
import { emVamp, omp, prepare, supportOracle } from "@sparsetune/recovery";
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
export function measure(trial: Trial, engine?: Engine): Matrix {
  const { samples, method, trace } = trial;
  const errors = zeros(samples.x.rows, trace && "iterations" in method ? method.iterations : 1);
  for (const [signal, iteration, estimate] of estimates(trial, engine)) {
    // A run that stops early keeps its last error.
    row(errors, signal).fill(relativeError(estimate, row(samples.x, signal)), Math.min(iteration, errors.columns) - 1);
  }
  return errors;
}

/** Each signal's index, with an iteration and its estimate. */
function* estimates(
  { a, samples: { x, y, noiseVariance }, method, trace }: Trial,
  engine?: Engine,
): Generator<[number, number, Float64Array]> {
  const signals = Array.from({ length: y.rows }, (_, i) => i);
  if ("tuner" in method) {
    const solver = buildSolver(method, a, noiseVariance);
    for (const [i, state] of trace ? solver.iteratesMany(y, { engine }) : solver.solveMany(y, { engine }).entries())
      yield [i, state.iterations, state.x];
  } else if (method.solver === "em-vamp") {
    const solver = emVamp(a, { iterations: method.iterations });
    for (const i of signals) for (const state of solver.iterates(row(y, i))) yield [i, state.iterations, state.x];
  } else if (method.solver === "recover") {
    for (const [i, result] of prepare(a).recoverMany(y).entries()) yield [i, 1, result.x];
  } else if (method.solver === "omp") {
    for (const i of signals) yield [i, 1, omp(a, row(y, i)).x];
  } else {
    for (const i of signals) {
      const support = [...row(x, i).keys()].filter((j) => x.data[i * x.columns + j] !== 0);
      yield [i, 1, supportOracle(a, row(y, i), { support, noiseVariance })];
    }
  }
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
