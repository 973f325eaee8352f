import type { Arithmetic, Values } from "@sparsetune/compute";
import type { Tune } from "./tuner";

/** A batch of problems in a solver's own units. Without `noiseVariance`, the solver estimates it. */
export interface Problem<T> {
  readonly y: T;
  readonly noiseVariance?: T;
}

/** A state holds the estimate `x`, and whatever else its solver carries from one iteration to the next. */
export type State<T> = Values<T>;

/** A caller's y and x are these many times the solver's own. */
export interface Units {
  readonly y: number;
  readonly x: number;
}

/** An iterative solver as pure functions. The driver repeats `step`, and the unroller differentiates through it. */
export interface Recurrence {
  /** The algorithm and the options that change its arithmetic. */
  readonly name: string;
  /** M, the length of y. */
  readonly measurements: number;
  /** N, the length of x. */
  readonly coefficients: number;
  /** Tells a checkpoint of one matrix from that of another. */
  readonly matrixChecksum?: number;
  /** What the solver was told, in the caller's units. */
  readonly noiseVariance?: number;
  unitsOf(y: Float64Array): Units;
  start<T>(ops: Arithmetic<T>, problem: Problem<T>): State<T>;
  step<T>(ops: Arithmetic<T>, last: State<T>, tune: Tune<T>): State<T>;
}
