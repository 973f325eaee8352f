// Algorithm 2 of "Hyper-Parameter Auto-Tuning for Sparse Bayesian Learning".
import { type Arithmetic, rowMean } from "@sparsetune/compute";
import type { State, Tune } from "@sparsetune/tuner";
import { channelPower } from "./channels";
import type { Products, Sizes } from "./measurement";
import { updatePrior } from "./prior";

/** The problem r = Φ x + noise, where Φ's rows are orthogonal. */
export interface UampModel<T> extends Products<T>, Sizes {
  /** The squared lengths of Φ's rows. */
  readonly lambda: T;
}

/** One iteration. The margin gives the line of the algorithm, and `noise` is 1 / β. */
export function uampStep<T>(ops: Arithmetic<T>, model: UampModel<T>, last: State<T>, tune: Tune<T>): State<T> {
  const { add, sub, mul, div, rowSum } = ops;
  const tauP = mul(last.tauX, model.lambda); // 1
  const residual = sub(last.r, sub(model.forward(last.x), mul(tauP, last.s))); // 2, as r − p
  const damping = div(last.noise, add(tauP, last.noise)); // 3 and 4: v_h = τ_p damping, r − ĥ = (r − p) damping
  const miss = channelPower(ops, mul(residual, damping), last.noise);
  const unexplained = add(add(rowSum(miss), rowSum(mul(tauP, damping))), last.outside);
  const noise = last.givenNoise ?? add(mul(unexplained, 1 / model.rows), ops.tiny); // 5
  const tauS = div(1, add(tauP, noise)); // 6
  const s = mul(tauS, residual); // 7
  const tauQ = div(model.columns, rowSum(mul(model.lambda, tauS))); // 8
  const q = add(last.x, mul(tauQ, model.adjoint(s))); // 9
  const shrink = div(1, add(mul(tauQ, last.gamma), 1));
  const tauX = mul(tauQ, rowMean(ops, shrink)); // 10
  const x = mul(q, shrink); // 11
  const significance = div(channelPower(ops, q, noise), tauQ);
  const estimate = {
    power: channelPower(ops, x, noise),
    spread: tauX,
    tauQ,
    shrink,
    significance,
    ratio: model.rows / model.columns,
  };
  return { ...last, x, s, noise, tauX, ...updatePrior(ops, last, estimate, tune) }; // 12 and 13
}
