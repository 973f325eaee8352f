// Algorithm 1 of "Hyper-Parameter Auto-Tuning for Sparse Bayesian Learning".

import type { Arithmetic } from "@sparsetune/compute";
import type { Matrix } from "@sparsetune/linalg";
import type { State, Tune } from "@sparsetune/tuner";
import { updatePrior } from "./prior";

/** The problem r = matrix · x + noise. */
export interface SblModel {
  readonly matrix: Matrix;
  /** M, which exceeds the length of r when A is tall. */
  readonly measurements: number;
  /** η */
  readonly rate: number;
}

/** One iteration. The margin gives the line of the algorithm, and `noise` is 1 / β. */
export function sblStep<T>(ops: Arithmetic<T>, model: SblModel, last: State<T>, tune: Tune<T>): State<T> {
  const { add, mul } = ops;
  const { mean, variance } = ops.posterior(model.matrix, last.r, mul(last.gamma, last.noise)); // 1 and 2
  const z = mul(variance, last.noise);
  const noise = last.givenNoise ?? estimateNoise(ops, model, last, mean, z);
  return { ...last, noise, ...updatePrior(ops, last, mean, add(z, 2 * model.rate), tune) }; // 3
}

/** The paper takes the noise as known. Where it is not, this is the residual per degree of freedom left over. */
function estimateNoise<T>(ops: Arithmetic<T>, model: SblModel, last: State<T>, x: T, z: T): T {
  const { add, sub, mul, div, max, rowSum, matmul, constant } = ops;
  const residual = sub(last.r, matmul(x, constant(model.matrix), { transposeB: true }));
  const freedom = add(rowSum(mul(last.gamma, z)), model.measurements - model.matrix.columns);
  const energy = add(rowSum(mul(residual, residual)), last.outside);
  return max(div(energy, max(freedom, 1e-9)), last.noiseFloor);
}
