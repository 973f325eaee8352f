import { cpuEngine, type Engine, type EngineChoice, type Machine, mapValues, toEngine } from "@sparsetune/compute";
import { copyMatrix, expectOptions, type Matrix } from "@sparsetune/linalg";
import { checksumOfValues, type Recurrence } from "@sparsetune/tuner";
import { driveAll, type Problems, problemRange, solveAll } from "./driver/drive";
import { type Packed, unpack } from "./driver/packed";
import { type Job, type ParallelOptions, runInParallel } from "./driver/parallel";
import { type Algorithm, makePlan, type Plan, type SolverRoutine } from "./driver/plan";
import { pose } from "./driver/pose";
import {
  type Coefficients,
  channelsOf,
  type SignalLike,
  type Signals,
  type SignalsLike,
  toJointSignal,
  toSignal,
  toSignals,
} from "./input/signals";
import type { System } from "./input/system";
import { once } from "./once";
import type { Settings } from "./options";
import type { Outcome, Solution } from "./solution";

export interface BatchOptions {
  /** An engine, or the name of one, which then works in float64; "cpu" by default. */
  readonly engine?: EngineChoice;
}

export interface AsyncOptions extends BatchOptions, ParallelOptions {}

/** An algorithm bound to one matrix, which is factored once. */
export interface Solver<A = Matrix> {
  solve<Y extends SignalLike>(y: Y): Solution<Coefficients<A, Y>>;
  /** One solution for each row of `ys`. */
  solveMany<Y extends SignalsLike>(ys: Y, options?: BatchOptions): Solution<Coefficients<A, Y>>[];
  /** The results of `solveMany`, to rounding, from worker threads when the batch is large enough to gain. */
  solveManyAsync<Y extends SignalsLike>(ys: Y, options?: AsyncOptions): Promise<Solution<Coefficients<A, Y>>[]>;
  /** One solution for all rows of `ys`, which share their precisions. Its `x` has an entry for each row. */
  solveJoint<Y extends SignalsLike>(ys: Y, options?: BatchOptions): Solution<Coefficients<A, Y>[]>;
  /** The solution after each iteration. */
  iterates<Y extends SignalLike>(y: Y): Generator<Solution<Coefficients<A, Y>>, void>;
  /** The same for each row of `ys`, as pairs of the row's index and its solution. */
  iteratesMany<Y extends SignalsLike>(
    ys: Y,
    options?: BatchOptions,
  ): Generator<[number, Solution<Coefficients<A, Y>>], void>;
  /** What `trainTuner` unrolls. */
  readonly recurrence: Recurrence;
}

/** For a first guess at a batch's time: iterations get through about this many entries of A, at best. */
const ENTRIES_IN_MS = 8e6;
const USUAL_ITERATIONS = 30;

let plansMade = 0;

interface Loaded {
  readonly engine: Engine;
  readonly key: number;
  readonly plan: Plan;
  /** It is loaded on first use, which never comes if workers do all the work. */
  machine(): Machine<SolverRoutine>;
}

export function createSolver<A>(algorithm: Algorithm, settings: Settings, system: System): Solver<A> {
  const sizes = { rows: system.rows, parts: system.parts };
  let latest: Loaded | undefined;

  function load(signals: Signals, engine: Engine): Loaded {
    const { rows: count, columns: length } = signals.values;
    // An operator gains nothing from a batch, and may be very large.
    const most =
      channelsOf(signals) > 1 || !algorithm.isPortable ? 1 : engine.batchRows(Math.max(length, system.columns));
    const rows = Math.ceil(count / Math.ceil(count / most));
    if (latest?.plan.rows !== rows || latest.engine !== engine || latest.plan.program.variables.y.columns !== length) {
      const plan = makePlan(algorithm, settings, rows, length);
      latest = { engine, key: plansMade++, plan, machine: once(() => engine.load(plan.program)) };
    }
    return latest;
  }

  function solveEach<X>(signals: Signals, engine: Engine): Solution<X>[] {
    const { problems, restore } = pose(signals, algorithm.unitsOf, settings.noiseVariance, engine);
    const { machine, plan } = load(signals, engine);
    return solveAll(machine(), plan, problems).map(restore<X>);
  }

  function* watch<X>(signals: Signals, engine: Engine): Generator<[number, Solution<X>], void> {
    const { problems, restore } = pose(signals, algorithm.unitsOf, settings.noiseVariance, engine);
    const borrowed = load(signals, engine);
    // The machine holds this run's state between iterations, so no other call may use it until the run ends.
    latest = undefined;
    for (const [index, solution] of driveAll(borrowed.machine(), borrowed.plan, problems, true))
      yield [index, restore(solution, index)];
    latest = borrowed;
  }

  return {
    recurrence: {
      ...algorithm,
      noiseVariance: settings.noiseVariance,
      matrixChecksum: "matrix" in system ? checksumOfValues(system.matrix) : undefined,
    },
    solve: (y) => solveEach<never>(toSignal(y, sizes), cpuEngine())[0],
    solveMany: (ys, options) => solveEach(toSignals(ys, sizes), engineOf(options, "solveMany")),
    solveJoint: (ys, options) => solveEach<never>(toJointSignal(ys, sizes), engineOf(options, "solveJoint"))[0],
    iterates: (y) => secondOfEach(watch(toSignal(y, sizes), cpuEngine())),
    iteratesMany: (ys, options) => watch(toSignals(ys, sizes), engineOf(options, "iteratesMany")),
    async solveManyAsync(ys, options = {}) {
      const signals = toSignals(ys, sizes);
      const { key, plan, engine } = load(signals, engineOf(options, "solveManyAsync", ["workers", "signal"]));
      const { problems, restore } = pose(signals, algorithm.unitsOf, settings.noiseVariance, engine);
      const runThere: Job<Outcome>["runThere"] = async (start, end, send) => {
        const share = mapValues(problemRange(problems, start, end), copyMatrix) as Problems;
        const task = { key, precision: engine.precision, problems: share };
        return unpack((await send("solveShare", task)) ?? ((await send("solveShare", { ...task, plan })) as Packed));
      };
      const iterations = plan.early ? Math.min(plan.limit, USUAL_ITERATIONS) : plan.limit;
      const job = {
        count: problems.y.rows,
        batch: plan.rows,
        // The machine is asked for each time, since `watch` may borrow it during a pause.
        runHere: (start: number, end: number) =>
          solveAll(load(signals, engine).machine(), plan, problemRange(problems, start, end)),
        batchMs: (plan.rows * iterations * system.rows * system.columns) / ENTRIES_IN_MS,
        runThere: engine.name === "cpu" && algorithm.isPortable ? runThere : undefined,
      };
      return (await runInParallel(job, options)).map(restore<never>);
    },
  };
}

function engineOf(options: BatchOptions = {}, owner: string, others: readonly string[] = []): Engine {
  expectOptions(options, owner, ["engine", ...others]);
  return toEngine(options.engine ?? "cpu");
}

function* secondOfEach<Value>(pairs: Iterable<[unknown, Value]>): Generator<Value, void> {
  for (const [, value] of pairs) yield value;
}
