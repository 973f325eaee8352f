import type { Matrix } from "@sparsetune/linalg";
import { type Solver, type Start, sbl, uampSbl } from "@sparsetune/recovery";
import { empiricalTuner, fixedTuner, learnedTuner, loadTuner, type SavedTuner, type Tuner } from "@sparsetune/tuner";

export type SolverName = "uamp-sbl" | "sbl";

/** The empirical rule, the shipped learned tuner, a constant ε, or a network's weights. */
export type TunerChoice = "empirical" | "learned" | number | SavedTuner;

/** A way to estimate x, as plain data that a worker can take. */
export type Method =
  | { readonly solver: "oracle" | "recover" | "omp" }
  | { readonly solver: "em-vamp"; readonly iterations: number }
  | TunedMethod;

/** The methods that branch on each signal's data, and so stay on the CPU. */
export const SEQUENTIAL = { oracle: "the support oracle", recover: "recover", omp: "OMP", "em-vamp": "EM-VAMP" };

export interface TunedMethod {
  readonly solver: SolverName;
  readonly tuner: TunerChoice;
  readonly start: Start;
  readonly iterations: number;
  /** SBL's η. */
  readonly rate?: number;
}

/** As in the paper, SBL is told the noise variance and UAMP-SBL estimates it. */
export function buildSolver({ solver, tuner, rate, ...rest }: TunedMethod, a: Matrix, noiseVariance: number): Solver {
  const options = { ...rest, tuner: buildTuner(tuner) };
  return solver === "sbl" ? sbl(a, { ...options, rate, noiseVariance }) : uampSbl(a, options);
}

function buildTuner(choice: TunerChoice): Tuner {
  if (choice === "empirical") return empiricalTuner();
  if (choice === "learned") return learnedTuner();
  return typeof choice === "number" ? fixedTuner(choice) : loadTuner(choice);
}
