/**
 * - "converged": the last iteration changed x by less than the tolerance.
 * - "iteration-limit": the iterations ran out first. x is the last estimate.
 * - "running": `iterates` has more to come.
 * - "diverged": message passing moved away from the data. x is all NaN.
 * - "not-positive-definite": the posterior could not be factored. x is all NaN.
 */
export type Status = "converged" | "iteration-limit" | "running" | Failure;
export type Failure = "diverged" | "not-positive-definite";

export interface Outcome<X = Float64Array> {
  readonly x: X;
  /** γ, the prior precision of each coefficient. */
  readonly precisions: Float64Array;
  /** The ε that the tuner chose last, or the mean of those for each coefficient. */
  readonly shape: number;
  /** The given noise variance, or else its estimate. */
  readonly noiseVariance: number;
  readonly iterations: number;
  readonly status: Status;
}

export interface Solution<X = Float64Array> extends Outcome<X> {
  /** The engine that found it, and that engine's device. */
  readonly engine: string;
  readonly device: string;
}
