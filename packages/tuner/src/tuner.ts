import type { Arithmetic, Operand, Values } from "@sparsetune/compute";
import type { Matrix } from "@sparsetune/linalg";

/** What a solver believes after an iteration, one problem per row. */
export interface Belief<T> {
  /** The precision of each coefficient. */
  readonly gamma: T;
}

/** A rule for ε, the shape of the Gamma prior on each precision. */
export interface Tuner {
  readonly name: string;
  /** What training changes. A closed-form rule has none. */
  readonly weights: Values<Matrix>;
  /** Throws if the tuner cannot work with this many coefficients. */
  expectSize?(size: number): void;
  /** The next iteration's ε, which must stay above −½. `weights` are the tuner's own, as values. */
  shape<T>(ops: Arithmetic<T>, belief: Belief<T>, weights: Values<T>): Operand<T>;
}

/** A tuner bound to an arithmetic and its weights, as a solver's step calls it. */
export type Tune<T> = (belief: Belief<T>) => Operand<T>;
