import { type Arithmetic, mapValues, type Program, record, type Values } from "@sparsetune/compute";
import type { Recurrence, State, Tuner } from "@sparsetune/tuner";
import type { Failure } from "../solution";

/** A recurrence, and how to tell that it has failed. */
export interface Algorithm extends Recurrence {
  readonly failure: Failure;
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

export function makePlan(algorithm: Algorithm, { tuner, isNoiseGiven, ...stopping }: PlanSettings, rows: number): Plan {
  const y = { rows, columns: algorithm.measurements };
  const program = record(isNoiseGiven ? { y, noiseVariance: { rows, columns: 1 } } : { y }, {
    start<T>(ops: Arithmetic<T>, { y, noiseVariance }: Values<T>) {
      const state = algorithm.start(ops, { y, noiseVariance });
      return { ...state, checked: state.x };
    },
    step(ops, state) {
      const weights = mapValues(tuner.weights, (matrix) => ops.constant(matrix));
      return algorithm.step(ops, state, (belief) => tuner.shape(ops, belief, weights));
    },
    /** `movement` is at most zero once x has settled, and is not finite after a failure. */
    check({ sub, mul, rowSum }, { x, checked }) {
      const change = sub(x, checked);
      return {
        checked: x,
        movement: sub(rowSum(mul(change, change)), mul(rowSum(mul(x, x)), stopping.tolerance ** 2)),
      };
    },
    inspect: (ops, state) => ({ drift: algorithm.drift?.(ops, state) ?? ops.broadcast(0, { rows, columns: 1 }) }),
  });
  return { ...stopping, program, rows, failure: algorithm.failure };
}
