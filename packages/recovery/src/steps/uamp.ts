// Algorithm 2 of "Hyper-Parameter Auto-Tuning for Sparse Bayesian Learning".
import { type Arithmetic, rowMean } from "@sparsetune/compute";
import type { State, Tune } from "@sparsetune/tuner";
import { updatePrior } from "./prior";

/** The problem r = Φ x + noise, where Φ's rows are orthogonal. */
export interface UampModel<T> {
  /** Φ x and Φᵀ s, for each row. */
  forward(x: T): T;
  adjoint(s: T): T;
  /** The squared lengths of Φ's rows. */
  readonly lambda: T;
  /** M, which exceeds the length of r when A is tall. */
  readonly measurements: number;
}

/** One iteration. The margin gives the line of the algorithm, and `noise` is 1 / β. */
export function uampStep<T>(ops: Arithmetic<T>, model: UampModel<T>, last: State<T>, tune: Tune<T>): State<T> {
  const { add, sub, mul, div, rowSum } = ops;
  const tauP = mul(last.tauX, model.lambda); // 1
  const residual = sub(last.r, sub(model.forward(last.x), mul(tauP, last.s))); // 2, as r − p
  const damping = div(last.noise, add(tauP, last.noise)); // 3 and 4: v_h = τ_p damping, r − ĥ = (r − p) damping
  const miss = mul(residual, damping);
  const unexplained = add(add(rowSum(mul(miss, miss)), rowSum(mul(tauP, damping))), last.outside);
  const noise = last.givenNoise ?? add(mul(unexplained, 1 / model.measurements), ops.tiny); // 5
  const tauS = div(1, add(tauP, noise)); // 6
  const s = mul(tauS, residual); // 7
  const tauQ = div(ops.shape(last.x).columns, rowSum(mul(model.lambda, tauS))); // 8
  const q = add(last.x, mul(tauQ, model.adjoint(s))); // 9
  const shrink = div(1, add(mul(tauQ, last.gamma), 1));
  const tauX = mul(tauQ, rowMean(ops, shrink)); // 10
  return { ...last, s, noise, tauX, ...updatePrior(ops, last, mul(q, shrink), tauX, tune) }; // 11 to 13
}
