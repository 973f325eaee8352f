// A shape for each coefficient, from one small network that all of them share. Its inputs have no units and see
// the other coefficients only through means, so it does not depend on N, on the columns' order or on any scale.
import { type Arithmetic, glorot, reshape, rowMean, type Values } from "@sparsetune/compute";
import { type Matrix, randomStream, zeros } from "@sparsetune/linalg";
import type { Belief, Tuner } from "./tuner";

export const LEARNED_NETWORK = "learned";

const FEATURES = 9;
const UNITS = { first: 16, second: 12 };
/** A coefficient this far above the noise is as certain as any, so a cleaner signal than in training looks no different. */
const CERTAIN = 3000;
/** log(2ε + 1) stays within this of log 2. */
const REACH = 6;

/** The network before training, close to the constant ε = ½. */
export function untrainedLearnedTuner({ seed }: { readonly seed: number }): Tuner {
  const random = randomStream(seed, "learned network");
  return learnedNetwork({
    first: glorot(random, UNITS.first, FEATURES, 1),
    second: glorot(random, UNITS.second, UNITS.first, 1),
    output: glorot(random, 1, UNITS.second, 0.01),
    outputBias: zeros(1, 1),
  });
}

export function learnedNetwork(weights: Values<Matrix>): Tuner {
  return {
    name: LEARNED_NETWORK,
    weights,
    immediate: true,
    shape(ops, belief, { first, second, output, outputBias }) {
      const { add, sub, mul, exp, tanh, matmul, broadcast, join } = ops;
      const shape = ops.shape(belief.shrink);
      const inputs = features(ops, belief).map((feature) => broadcast(feature, shape));
      const stacked = join(inputs, { rows: FEATURES, columns: shape.rows * shape.columns });
      const units = tanh(matmul(second, tanh(matmul(first, stacked))));
      const level = reshape(ops, add(matmul(output, units), outputBias), shape.columns);
      return sub(exp(mul(tanh(level), REACH)), 0.5);
    },
  };
}

/** Each is scaled to lie within about ±2. */
function features<T>(ops: Arithmetic<T>, { significance, shrink, moment, ratio }: Belief<T>): (T | number)[] {
  const { add, sub, mul, min, log } = ops;
  const squash = (value: T, floor: number): T => mul(log(add(min(value, CERTAIN), floor)), 0.5);
  const strength = sub(squash(significance, 1), 1);
  const pull = sub(1, shrink);
  // Near 1 − mean shrink when τq is honest.
  const misfit = rowMean(ops, mul(significance, mul(pull, pull)));
  return [
    strength,
    squash(moment, 0.01),
    sub(mul(shrink, 2), 1),
    mul(add(rowMean(ops, strength), 0.3), 3),
    sub(mul(rowMean(ops, shrink), 4 / Math.min(ratio, 1)), 1.5),
    sub(mul(rowMean(ops, standsOut(ops, significance)), 8), 2),
    mul(squash(misfit, 0.01), 3),
    Math.log(Math.min(ratio, 2)) + 0.4,
    1,
  ];
}

/** A soft count of the coefficients beyond about three standard deviations. */
function standsOut<T>({ add, div }: Arithmetic<T>, significance: T): T {
  return div(significance, add(significance, 9));
}
