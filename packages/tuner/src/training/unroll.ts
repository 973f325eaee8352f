// Figure 1 of "Hyper-Parameter Auto-Tuning for Sparse Bayesian Learning": the solver as a deep network.
import type { Arithmetic, Values } from "@sparsetune/compute";
import type { Problem, Recurrence } from "../recurrence";
import type { Tuner } from "../tuner";

/**
 * "squared" is the paper's ‖x̂ − x‖², equation (13). "decibels" is 10 log₁₀ of it, under which a gain of one
 * decibel counts the same at any SNR.
 */
export type Loss = "squared" | "decibels";

export interface Unrolling {
  readonly solver: Recurrence;
  readonly tuner: Tuner;
  /** The depths at which the loss is taken and averaged, in rising order. */
  readonly depths: readonly number[];
  readonly loss: Loss;
}

/** Each problem's loss, as one column. Every layer uses the same weights. */
export function unrolledLoss<T>(
  ops: Arithmetic<T>,
  { solver, tuner, depths, loss }: Unrolling,
  { truth, ...problem }: Problem<T> & { readonly truth: T },
  weights: Values<T>,
): T {
  const { add, sub, mul, log, rowSum, tiny } = ops;
  const losses: T[] = [];
  let state = solver.start(ops, problem);
  for (let layer = 1; losses.length < depths.length; layer++) {
    state = solver.step(ops, state, (belief) => tuner.shape(ops, belief, weights));
    if (!depths.includes(layer)) continue;
    const error = sub(state.x, truth);
    const squared = rowSum(mul(error, error));
    losses.push(loss === "squared" ? squared : mul(log(add(squared, tiny)), 10 / Math.LN10));
  }
  return mul(
    losses.reduce((sum, value) => add(sum, value)),
    1 / depths.length,
  );
}
