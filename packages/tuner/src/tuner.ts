import { type Arithmetic, mapValues, type Operand, type Values } from "@sparsetune/compute";
import type { Matrix } from "@sparsetune/linalg";

/** What a solver believes after an iteration. Each value has a row for each problem, and a column for each coefficient. */
export interface Belief<T> {
  /** γ, the prior precision. */
  readonly gamma: T;
  /** The rest has no units. With q and τq as the data alone give them, this is q² / τq. */
  readonly significance: T;
  /** x̂ / q, which is 1 where the prior has no say. */
  readonly shrink: T;
  /** What the update divides 2ε + 1 by, over τq. */
  readonly moment: T;
  /** M / N */
  readonly ratio: number;
}

/** A rule for ε, the shape of the Gamma prior on each precision. */
export interface Tuner {
  readonly name: string;
  /** What training changes. A closed-form rule has none. */
  readonly weights: Values<Matrix>;
  /** As in the paper, ε follows γ and is used in the next iteration. An immediate tuner's comes first, and is used at once. */
  readonly immediate?: boolean;
  /** Throws if the tuner cannot work with this many coefficients. */
  expectSize?(size: number): void;
  /** An ε above −½ for each problem, or if immediate for each coefficient. `weights` are the tuner's own, as values. */
  shape<T>(ops: Arithmetic<T>, belief: Belief<T>, weights: Values<T>): Operand<T>;
}

/** A tuner bound to an arithmetic and its weights, as a solver's step calls it. */
export interface Tune<T> {
  readonly immediate: boolean;
  shape(belief: Belief<T>): Operand<T>;
}

/** Without `weights`, the tuner's own are taken as constants. */
export function bindTuner<T>(
  ops: Arithmetic<T>,
  tuner: Tuner,
  weights = mapValues(tuner.weights, (matrix) => ops.constant(matrix)),
): Tune<T> {
  return { immediate: tuner.immediate ?? false, shape: (belief) => tuner.shape(ops, belief, weights) };
}
