import { expectNumber, type Matrix, qr } from "@sparsetune/linalg";
import type { Algorithm } from "./driver/plan";
import { type SystemLike, toDense, toSystem } from "./input/system";
import { resolveOptions, type SolverOptions } from "./options";
import { scaleMatrix } from "./scaling";
import { createSolver, type Solver } from "./solver";
import { type Factored, productsOf, startState } from "./steps/measurement";
import { sblStep } from "./steps/sbl";

export interface SblOptions extends SolverOptions {
  /** η, the rate of the Gamma prior, in the solver's own units of x²; 0 by default. */
  readonly rate?: number;
}

/** Conventional SBL, the paper's Algorithm 1: each iteration factors a matrix of order min(M, N) or N. */
export function sbl<A extends SystemLike>(a: A, options: SblOptions = {}): Solver<A> {
  const system = toSystem(a);
  const settings = resolveOptions(options, "sbl", system.columns, ["rate"]);
  const rate = expectNumber(options.rate ?? 0, "rate", { min: 0 });
  const { matrix, unitsOf } = scaleMatrix(toDense(system, "sbl").matrix, settings.start);
  const { rows, columns } = matrix;

  // With Qᵀy and R in place of y and A, an iteration's cost does not grow with M.
  const { q: u, r: phi } = rows > 2 * columns ? qr(matrix) : { q: undefined, r: matrix };
  const factored: Factored<Matrix> = { u, phi, rows, columns, coefficients: system.columns };

  const algorithm: Algorithm = {
    name: `SBL, ${settings.start} start, rate ${rate}`,
    measurements: rows,
    coefficients: system.columns,
    unitsOf,
    failure: "not-positive-definite",
    isPortable: true,
    start: (ops, problem) => startState(ops, factored, problem),
    step: (ops, last, tune) =>
      sblStep(ops, { ...productsOf(ops, factored), rows, columns, matrix: phi, rate }, last, tune),
  };
  return createSolver(algorithm, settings, system);
}
