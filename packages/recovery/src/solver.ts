import { cpuEngine, type Engine, type Machine } from "@sparsetune/compute";
import {
  expectCount,
  expectOptions,
  type Matrix,
  type MatrixLike,
  row,
  toMatrix,
  toVector,
  type VectorLike,
  zeros,
} from "@sparsetune/linalg";
import type { Recurrence } from "@sparsetune/tuner";
import { driveAll, type Problems, solveAll } from "./driver/drive";
import { solveInParallel } from "./driver/parallel";
import { type Algorithm, makePlan, type Plan, type SolverRoutine } from "./driver/plan";
import type { Settings } from "./options";
import type { Solution } from "./solution";

export interface BatchOptions {
  /** The CPU engine in float64 by default. */
  readonly engine?: Engine;
}

export interface AsyncOptions extends BatchOptions {
  /** The most worker threads to use; one for each core by default. */
  readonly workers?: number;
  readonly signal?: AbortSignal;
}

/** An algorithm bound to one matrix, which is factored once. */
export interface Solver {
  solve(y: VectorLike): Solution;
  /** One solution for each row of `ys`. */
  solveMany(ys: MatrixLike, options?: BatchOptions): Solution[];
  /** The same results as `solveMany`, from worker threads when the batch is large enough to gain. */
  solveManyAsync(ys: MatrixLike, options?: AsyncOptions): Promise<Solution[]>;
  /** The solution after each iteration. */
  iterates(y: VectorLike): Generator<Solution, void>;
  /** The same for each row of `ys`, as pairs of the row's index and its solution. */
  iteratesMany(ys: MatrixLike, options?: BatchOptions): Generator<[number, Solution], void>;
  /** What `trainTuner` unrolls. */
  readonly recurrence: Recurrence;
}

/** Problems that are solved together. More would push a step's values out of the cache. */
const BATCH_ROWS = 32;
const DEFAULT_ENGINE = cpuEngine();

interface Loaded {
  readonly engine: Engine;
  readonly plan: Plan;
  readonly machine: Machine<SolverRoutine>;
}

export function createSolver(algorithm: Algorithm, settings: Settings): Solver {
  let latest: Loaded | undefined;

  function load(count: number, engine: Engine): Loaded {
    if (typeof engine?.load !== "function") throw new TypeError("engine must be an engine, such as cpuEngine()");
    const rows = Math.ceil(count / Math.ceil(count / BATCH_ROWS));
    if (latest?.plan.rows !== rows || latest.engine !== engine) {
      const plan = makePlan(algorithm, settings, rows);
      latest = { engine, plan, machine: engine.load(plan.program) };
    }
    return latest;
  }

  /** The problems in the solver's own units, and the way back to the caller's. */
  function pose(
    ys: Matrix,
    name: string,
  ): { problems: Problems; restore: (solution: Solution, index: number) => Solution } {
    if (ys.columns !== algorithm.measurements) {
      throw new RangeError(
        `${name} must have ${algorithm.measurements} values, one for each row of A, but it has ${ys.columns}`,
      );
    }
    const given = settings.noiseVariance;
    const [y, noiseVariance] = [zeros(ys.rows, ys.columns), zeros(ys.rows, 1)];
    const units = Array.from({ length: ys.rows }, (_, index) => {
      const unit = algorithm.unitsOf(row(ys, index));
      for (let at = index * ys.columns; at < (index + 1) * ys.columns; at++) y.data[at] = ys.data[at] / unit.y;
      noiseVariance.data[index] = (given ?? 0) / unit.y / unit.y;
      return unit;
    });
    function restore(solution: Solution, index: number): Solution {
      const { x, precisions } = solution;
      const unit = units[index];
      for (let j = 0; j < x.length; j++) {
        x[j] *= unit.x;
        precisions[j] /= unit.x * unit.x;
      }
      return { ...solution, noiseVariance: given ?? solution.noiseVariance * unit.y * unit.y };
    }
    return { problems: given === undefined ? { y } : { y, noiseVariance }, restore };
  }

  const poseOne = (y: VectorLike): ReturnType<typeof pose> => {
    const data = toVector(y, "y");
    return pose({ rows: 1, columns: data.length, data }, "y");
  };
  const poseMany = (ys: MatrixLike): ReturnType<typeof pose> => pose(toMatrix(ys, "ys"), "Each row of ys");

  function solvePosed({ problems, restore }: ReturnType<typeof pose>, engine: Engine): Solution[] {
    const { machine, plan } = load(problems.y.rows, engine);
    return solveAll(machine, plan, problems).map(restore);
  }

  function* watch({ problems, restore }: ReturnType<typeof pose>, engine: Engine): Generator<[number, Solution], void> {
    const borrowed = load(problems.y.rows, engine);
    // The machine holds this run's state between iterations, so no other call may use it until the run ends.
    latest = undefined;
    for (const [index, solution] of driveAll(borrowed.machine, borrowed.plan, problems, true))
      yield [index, restore(solution, index)];
    latest = borrowed;
  }

  return {
    recurrence: algorithm,
    solve: (y) => solvePosed(poseOne(y), DEFAULT_ENGINE)[0],
    solveMany(ys, options = {}) {
      expectOptions(options, "solveMany", ["engine"]);
      return solvePosed(poseMany(ys), options.engine ?? DEFAULT_ENGINE);
    },
    async solveManyAsync(ys, options = {}) {
      expectOptions(options, "solveManyAsync", ["engine", "workers", "signal"]);
      const { engine = DEFAULT_ENGINE, workers, signal } = options;
      if (workers !== undefined) expectCount(workers, "workers");
      const { problems, restore } = poseMany(ys);
      const { machine, plan } = load(problems.y.rows, engine);
      const solveHere = (some: Problems): Solution[] => solveAll(machine, plan, some);
      return (await solveInParallel({ plan, engine, problems, solveHere, workers, signal })).map(restore);
    },
    iterates(y) {
      const pairs = watch(poseOne(y), DEFAULT_ENGINE);
      return (function* () {
        for (const [, solution] of pairs) yield solution;
      })();
    },
    iteratesMany(ys, options = {}) {
      expectOptions(options, "iteratesMany", ["engine"]);
      return watch(poseMany(ys), options.engine ?? DEFAULT_ENGINE);
    },
  };
}
