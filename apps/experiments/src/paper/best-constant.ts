import type { Matrix } from "@sparsetune/linalg";
import { decibels } from "@sparsetune/recovery";
import type { Samples } from "@sparsetune/simulator";
import { mean } from "d3-array";
import type { Lab } from "../lab/lab";
import type { SolverName } from "../lab/methods";
import { asPrinted } from "./setup";

const CANDIDATES = [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.85, 1, 1.5, 2];

/** How good a set of errors is, given one matrix of them for each group of samples. Lower is better. */
export type Score = (errors: readonly Matrix[]) => number;

/** The mean height of a curve that has one point for each group. */
export const meanHeight: Score = (errors) => mean(errors, ({ data }) => decibels(mean(data) as number)) as number;

/** For each score, the smallest constant ε that comes within `slack` of the best one on these samples. */
export async function bestConstants(
  lab: Lab,
  solver: SolverName,
  a: Matrix,
  groups: readonly Samples[],
  scores: readonly Score[],
  slack = 0,
): Promise<number[]> {
  const errors = await Promise.all(
    CANDIDATES.map((shape) =>
      Promise.all(groups.map((samples) => lab.errors({ a, samples, method: asPrinted(solver, shape) }))),
    ),
  );
  return scores.map((score) => {
    const levels = errors.map(score);
    return CANDIDATES[levels.findIndex((level) => level <= Math.min(...levels) + slack)];
  });
}
