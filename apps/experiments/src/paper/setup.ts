// The sizes and matrices of "Hyper-Parameter Auto-Tuning for Sparse Bayesian Learning", Section IV.
import type { Matrix } from "@sparsetune/linalg";
import { correlatedMatrix, iidMatrix } from "@sparsetune/simulator";
import type { SolverName, TunedMethod, TunerChoice } from "../lab/methods";

export const [M, N] = [80, 100];
export const ITERATIONS = 50;
export const CORRELATION = 0.1;

/** The figures share no matrix and no signal with training, or with the search for the best constant. */
export const SEEDS = { training: 1, figures: 2, pilot: 3 };

export const SOLVER_NAMES: Record<SolverName, string> = { "uamp-sbl": "UAMP-SBL", sbl: "SBL" };

export const correlated = (seed: number): Matrix => correlatedMatrix(M, N, { seed, correlation: CORRELATION });
export const iid = (seed: number): Matrix => iidMatrix(M, N, { seed });

/** An algorithm exactly as printed. */
export function asPrinted(solver: SolverName, tuner: TunerChoice, rate?: number): TunedMethod {
  return { solver, tuner, rate, start: "paper", iterations: ITERATIONS };
}
