import type { EngineChoice } from "@sparsetune/compute";
import { copyMatrix, expectNumber, expectOptions, type Matrix, rowRange } from "@sparsetune/linalg";
import { type Job, type ParallelOptions, runInParallel } from "./driver/parallel";
import {
  type Coefficients,
  type SignalLike,
  type Signals,
  type SignalsLike,
  toJointSignal,
  toSignal,
  toSignals,
} from "./input/signals";
import { type SystemLike, toSystem } from "./input/system";
import { createRecoverer, type Recovery } from "./recoverer";

export interface RecoverOptions {
  /** E|noise|² for one measurement, in the squared units of y. Without it, it is estimated. */
  readonly noiseVariance?: number;
}

/** A matrix or operator that is ready for any number of signals. */
export interface Prepared<A = Matrix> {
  recover<Y extends SignalLike>(y: Y): Recovery<Coefficients<A, Y>>;
  /** One result for each row of `ys`, each with its own support. */
  recoverMany<Y extends SignalsLike>(ys: Y): Recovery<Coefficients<A, Y>>[];
  /** The same, on worker threads when the batch is large enough to gain. */
  recoverManyAsync<Y extends SignalsLike>(
    ys: Y,
    options?: ParallelOptions & { readonly engine?: EngineChoice },
  ): Promise<Recovery<Coefficients<A, Y>>[]>;
  /** One result for all rows of `ys`, which share a support. Its `x` has an entry for each row. */
  recoverJoint<Y extends SignalsLike>(ys: Y): Recovery<Coefficients<A, Y>[]>;
}

/** Finds x from y = A x + noise. It learns from the data how sparse x is, and how large the noise. */
export function recover<A extends SystemLike, Y extends SignalLike>(
  a: A,
  y: Y,
  options: RecoverOptions = {},
): Recovery<Coefficients<A, Y>> {
  const noiseVariance = givenNoiseOf(options, "recover");
  const system = toSystem(a);
  const signal = toSignal(y, system);
  return createRecoverer(system, noiseVariance).recoverEach<never>(signal)[0];
}

/** Does the work that depends only on A. A later change to the caller's matrix has no effect. */
export function prepare<A extends SystemLike>(a: A, options: RecoverOptions = {}): Prepared<A> {
  const noiseVariance = givenNoiseOf(options, "prepare");
  const given = toSystem(a);
  const own = "matrix" in given ? { ...given, matrix: copyMatrix(given.matrix) } : given;
  const { system, recoverEach } = createRecoverer(own, noiseVariance);
  return {
    recover: (y) => recoverEach<never>(toSignal(y, system))[0],
    recoverMany: (ys) => recoverEach(toSignals(ys, system)),
    recoverJoint: (ys) => recoverEach<never>(toJointSignal(ys, system))[0],
    async recoverManyAsync(ys, parallel = {}) {
      expectOptions(parallel, "recoverManyAsync", ["workers", "signal", "engine"]);
      expectCpu(parallel.engine);
      const all = toSignals(ys, system);
      const values = copyMatrix(all.values);
      const some = (start: number, end: number): Signals => ({
        ...all,
        values: copyMatrix(rowRange(values, start, end)),
      });
      const job: Job<never> = {
        count: values.rows,
        batch: 1,
        runHere: (start, end) => recoverEach(some(start, end)) as never,
        runThere:
          "matrix" in system
            ? (start, end, send) => send("recoverShare", { system, noiseVariance, signals: some(start, end) }) as never
            : undefined,
      };
      return runInParallel(job, parallel);
    },
  };
}

function expectCpu(engine: EngineChoice = "cpu"): void {
  const name = typeof engine === "string" ? engine : engine?.name;
  if (name === "cpu") return;
  throw new RangeError(
    `recover prunes between iterations, so it runs on the cpu engine and not on ${name}. uampSbl and sbl run on any`,
  );
}

export function givenNoiseOf(options: RecoverOptions, owner: string): number | undefined {
  expectOptions(options, owner, ["noiseVariance"]);
  const { noiseVariance } = options;
  return noiseVariance === undefined ? undefined : expectNumber(noiseVariance, "noiseVariance", { min: 0 });
}
