// Figure 1 of "Hyper-Parameter Auto-Tuning for Sparse Bayesian Learning": the solver as a deep network.
import { type Arithmetic, mapValues, type Values } from "@sparsetune/compute";
import type { Problem, Recurrence } from "../recurrence";
import { bindTuner, type Tuner } from "../tuner";

/**
 * "squared" is the paper's ‖x̂ − x‖², equation (13). "decibels" is 10 log₁₀ of it, under which a gain of one
 * decibel counts the same at any SNR. "nmse" is equation (14) over the batch, in decibels, so rare failures count too.
 */
export type Loss = "squared" | "decibels" | "nmse";

export interface Unrolling {
  readonly solver: Recurrence;
  readonly tuner: Tuner;
  /** The depths at which the loss is taken and averaged, in rising order. */
  readonly depths: readonly number[];
  readonly loss: Loss;
  readonly memory: number;
}

/** Each problem's loss, as one column. Every layer uses the same weights. */
export function unrolledLoss<T>(
  ops: Arithmetic<T>,
  { solver, tuner, depths, loss }: Unrolling,
  { truth, ...problem }: Problem<T> & { readonly truth: T },
  weights: Values<T>,
  betweenLayers = (value: T): T => value,
): T {
  const { add, sub, mul, div, log, rowSum, columnSum, broadcast, shape, tiny } = ops;
  const decibels = (ratio: T): T => mul(log(add(ratio, tiny)), 10 / Math.LN10);
  const batchMean = (column: T): T => broadcast(mul(columnSum(column), 1 / shape(column).rows), shape(column));
  const losses: T[] = [];
  let state = solver.start(ops, problem);
  for (let layer = 1; losses.length < depths.length; layer++) {
    state = solver.step(ops, mapValues(state, betweenLayers), bindTuner(ops, tuner, weights));
    if (!depths.includes(layer)) continue;
    const error = sub(state.x, truth);
    const squared = rowSum(mul(error, error));
    if (loss === "squared") losses.push(squared);
    else
      losses.push(
        decibels(
          loss === "nmse" ? batchMean(soften(ops, div(squared, add(rowSum(mul(truth, truth)), tiny)))) : squared,
        ),
      );
  }
  return mul(
    losses.reduce((sum, value) => add(sum, value)),
    1 / depths.length,
  );
}

/** Beyond 1, an error counts by its logarithm, and a failed solve as a very large one. */
function soften<T>({ add, min, max, log }: Arithmetic<T>, ratio: T): T {
  const finite = min(1e20, ratio);
  return add(min(finite, 1), log(max(finite, 1)));
}
