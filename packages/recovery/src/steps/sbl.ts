// Algorithm 1 of "Hyper-Parameter Auto-Tuning for Sparse Bayesian Learning".
import { type Arithmetic, reshape } from "@sparsetune/compute";
import type { Matrix } from "@sparsetune/linalg";
import type { State, Tune } from "@sparsetune/tuner";
import { channelPower } from "./channels";
import type { Products, Sizes } from "./measurement";
import { updatePrior } from "./prior";

/** The problem r = matrix · x + noise. */
export interface SblModel<T> extends Products<T>, Sizes {
  readonly matrix: Matrix;
  /** η */
  readonly rate: number;
}

/** One iteration. The margin gives the line of the algorithm, and `noise` is 1 / β. */
export function sblStep<T>(ops: Arithmetic<T>, model: SblModel<T>, last: State<T>, tune: Tune<T>): State<T> {
  const { add, sub, mul, div, max, join, slice } = ops;
  const shape = ops.shape(last.gamma);
  const parts = model.columns / shape.columns;
  const ridge = mul(last.gamma, last.noise);
  const ridges = parts === 1 ? ridge : join([ridge, ridge], { rows: 1, columns: model.columns });
  const { mean, variance } = ops.posterior(model.matrix, last.r, ridges); // 1 and 2
  const x = reshape(ops, mean, shape.columns);
  // Every channel has the same variances.
  const z = mul(ops.shape(x).rows === shape.rows ? variance : slice(variance, 0, shape), last.noise);
  const noise = last.givenNoise ?? estimateNoise(ops, model, last, x, mul(mul(last.gamma, z), parts));

  // As in UAMP-SBL, x̂ = q shrink and z = τq shrink. The bound keeps rounding out of what the tuner sees.
  const shrink = max(sub(1, mul(last.gamma, z)), 1e-5);
  const [power, tauQ] = [channelPower(ops, x, noise), div(z, shrink)];
  const estimate = {
    power,
    spread: add(z, 2 * model.rate),
    tauQ,
    shrink,
    significance: div(div(power, z), shrink),
    ratio: model.rows / model.columns,
  };
  return { ...last, x, noise, ...updatePrior(ops, last, estimate, tune) }; // 3
}

/** The paper takes the noise as known. Where it is not, this is the residual per degree of freedom left over. */
function estimateNoise<T>(ops: Arithmetic<T>, model: SblModel<T>, last: State<T>, x: T, undetermined: T): T {
  const { add, sub, div, max, rowSum } = ops;
  const energy = add(rowSum(channelPower(ops, sub(last.r, model.forward(x)), last.noise)), last.outside);
  const freedom = add(rowSum(undetermined), model.rows - model.columns);
  return max(div(energy, max(freedom, 1e-9)), last.noiseFloor);
}
