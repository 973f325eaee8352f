import { type Arithmetic, type Program, record, type Values } from "@sparsetune/compute";
import { bindTuner, type Recurrence, type State, type Tuner } from "@sparsetune/tuner";
import type { Failure } from "../solution";
import { channelPower } from "../steps/channels";

/** A recurrence, and how to tell that it has failed. */
export interface Algorithm extends Recurrence {
  readonly failure: Failure;
  /** Whether its program is plain data, which it is not if it calls an operator. */
  readonly isPortable: boolean;
  /** Positive for each problem whose estimate is finite, but has moved away from the data. */
  drift?<T>(ops: Arithmetic<T>, state: State<T>): T;
}

export interface Stopping {
  readonly limit: number;
  /** Whether a problem stops before the limit once it has converged or failed. */
  readonly early: boolean;
  readonly tolerance: number;
}

export type SolverRoutine = "start" | "step" | "check" | "inspect";

/** All that the driver needs to solve `rows` problems at a time. It is plain data, so workers can take it. */
export interface Plan extends Stopping {
  readonly program: Program<SolverRoutine>;
  readonly rows: number;
  readonly failure: Failure;
}

export interface PlanSettings extends Stopping {
  readonly tuner: Tuner;
  readonly isNoiseGiven: boolean;
}

/** For `rows` problems at a time, each with `length` real measurements. A problem with several channels runs alone. */
export function makePlan(
  algorithm: Algorithm,
  { tuner, isNoiseGiven, limit, early, tolerance }: PlanSettings,
  rows: number,
  length: number,
): Plan {
  const y = { rows, columns: length };
  const program = record(isNoiseGiven ? { y, noiseVariance: { rows, columns: 1 } } : { y }, {
    start<T>(ops: Arithmetic<T>, { y, noiseVariance }: Values<T>) {
      const state = algorithm.start(ops, { y, noiseVariance });
      return { ...state, checked: state.x };
    },
    step: (ops, state) => algorithm.step(ops, state, bindTuner(ops, tuner)),
    /** `movement` is at most zero once x has settled, and is not finite after a failure. */
    check(ops, { x, checked, noise }) {
      const [change, energy] = [ops.sub(x, checked), x].map((values) => ops.rowSum(channelPower(ops, values, noise)));
      return { checked: x, movement: ops.sub(change, ops.mul(energy, tolerance ** 2)) };
    },
    inspect: (ops, state) => ({ drift: algorithm.drift?.(ops, state) ?? ops.broadcast(0, { rows, columns: 1 }) }),
  });
  return { limit, early, tolerance, program, rows, failure: algorithm.failure };
}
