// Kingma and Ba, "Adam: A Method for Stochastic Optimization", Algorithm 1.
import { type Arithmetic, type Operand, total, type Values } from "./arithmetic";

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;
const EPSILON = 1e-8;

/** A parameter with the running mean and mean square of its gradient, which start at zero. */
export interface AdamState<T> {
  readonly parameter: T;
  readonly mean: T;
  readonly square: T;
}

/** One update of one parameter. `step` counts updates from 1. */
export function adamStep<T>(
  ops: Arithmetic<T>,
  last: AdamState<T>,
  gradient: T,
  rate: Operand<T>,
  step: Operand<T>,
): AdamState<T> {
  const { add, sub, mul, div, sqrt, exp } = ops;
  const unbiased = (decay: number): T => div(1, sub(1, exp(mul(step, Math.log(decay)))));
  const mean = add(mul(last.mean, MEAN_DECAY), mul(gradient, 1 - MEAN_DECAY));
  const square = add(mul(last.square, SQUARE_DECAY), mul(mul(gradient, gradient), 1 - SQUARE_DECAY));
  const spread = add(sqrt(mul(square, unbiased(SQUARE_DECAY))), EPSILON);
  const parameter = sub(last.parameter, div(mul(mean, mul(rate, unbiased(MEAN_DECAY))), spread));
  return { parameter, mean, square };
}

/** The Euclidean norm of all the values together, as used to clip a gradient. */
export function globalNorm<T>(ops: Arithmetic<T>, values: Values<T>): T {
  const squares = Object.values(values).map((value) => total(ops, ops.mul(value, value)));
  return ops.sqrt(squares.reduce((sum, square) => ops.add(sum, square)));
}
