import type { Machine } from "@sparsetune/compute";
import { type Matrix, row, rowRange } from "@sparsetune/linalg";
import type { Outcome, Status } from "../solution";
import type { Plan, SolverRoutine } from "./plan";

/** Problems in the solver's own units, one per row, under the names of the program's inputs. */
export type Problems = Readonly<Record<string, Matrix>> & { readonly y: Matrix };

export function problemRange(problems: Problems, start: number, end: number): Problems {
  const ranges = Object.entries(problems).map(([name, matrix]) => [name, rowRange(matrix, start, end)]);
  return Object.fromEntries(ranges);
}

export function solveAll(machine: Machine<SolverRoutine>, plan: Plan, problems: Problems): Outcome[] {
  const solutions: Outcome[] = new Array(problems.y.rows);
  for (const [index, solution] of driveAll(machine, plan, problems, false)) solutions[index] = solution;
  return solutions;
}

/** Drives any number of problems, `plan.rows` at a time. */
export function* driveAll(
  machine: Machine<SolverRoutine>,
  plan: Plan,
  problems: Problems,
  watch: boolean,
): Generator<[number, Outcome]> {
  for (let start = 0; start < problems.y.rows; start += plan.rows) {
    const batch = problemRange(problems, start, start + plan.rows);
    for (const [index, solution] of drive(machine, plan, batch, watch)) yield [start + index, solution];
  }
}

/**
 * The one loop of every solver. It yields each problem's index and solution as that problem stops, and with
 * `watch` after every other iteration too. A problem's result does not depend on the rest of its batch.
 */
function* drive(
  machine: Machine<SolverRoutine>,
  plan: Plan,
  batch: Problems,
  watch: boolean,
): Generator<[number, Outcome]> {
  for (const name in batch) machine.write(name, fillRows(batch[name], plan.rows));
  machine.run("start");
  let iteration = 0;
  if (!plan.early && !watch) {
    iteration = plan.limit - 1;
    machine.run("step", iteration);
    machine.run("check");
  }

  const running = new Set(Array.from({ length: batch.y.rows }, (_, index) => index));
  while (running.size > 0) {
    machine.run("step");
    machine.run("check");
    iteration++;
    const isLast = iteration === plan.limit;
    if (isLast) machine.run("inspect");
    const movement = machine.read("movement").data;
    const drift = isLast ? machine.read("drift").data : undefined;

    // Results that come together may share their memory. A few that stop early must not keep a whole batch's alive.
    const areMost = (isLast || watch) && 2 * running.size > plan.rows;
    let solutionOf: ReturnType<typeof readSolutions> | undefined;
    for (const index of running) {
      let status: Status = isLast ? "iteration-limit" : "running";
      if (!Number.isFinite(movement[index])) status = plan.failure;
      else if (movement[index] <= 0 && (plan.early || isLast)) status = "converged";
      else if (drift && drift[index] > 0) status = plan.failure;
      const stops = isLast || (plan.early && status !== "running");
      if (stops) running.delete(index);
      if (!stops && !watch) continue;
      solutionOf ??= readSolutions(machine, plan, iteration, areMost);
      yield [index, solutionOf(index, status)];
    }
  }
}

function readSolutions(
  machine: Machine,
  plan: Plan,
  iterations: number,
  areViews: boolean,
): (index: number, status: Status) => Outcome {
  const [x, gamma, epsilon, noise] = ["x", "gamma", "epsilon", "noise"].map((name) => machine.read(name));
  function own(matrix: Matrix, index: number): Float64Array {
    // A lone problem may have several channels, each with a row.
    if (plan.rows === 1) return matrix.data;
    return areViews ? row(matrix, index) : row(matrix, index).slice();
  }
  return (index, status) => ({
    x: status === plan.failure ? own(x, index).fill(NaN) : own(x, index),
    precisions: own(gamma, index),
    shape: epsilon.data[index],
    noiseVariance: noise.data[index],
    iterations,
    status,
  });
}

/** A short batch is filled up with zeros, whose results are not read. */
function fillRows({ rows, columns, data }: Matrix, wanted: number): Float64Array {
  if (rows === wanted) return data;
  const filled = new Float64Array(wanted * columns);
  filled.set(data);
  return filled;
}
