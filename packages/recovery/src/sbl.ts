import { expectNumber, type MatrixLike, qr, toMatrix } from "@sparsetune/linalg";
import type { Algorithm } from "./driver/plan";
import { resolveOptions, type SolverOptions } from "./options";
import { scale } from "./scaling";
import { createSolver, type Solver } from "./solver";
import { type Factored, startMeasurement } from "./steps/measurement";
import { startPrior } from "./steps/prior";
import { sblStep } from "./steps/sbl";

export interface SblOptions extends SolverOptions {
  /** η, the rate of the Gamma prior, in the solver's own units of x²; 0 by default. */
  readonly rate?: number;
}

/** As in UAMP-SBL. A smaller first guess fits more of the noise at a low SNR. */
const FIRST_NOISE = 1;

/** Conventional SBL, the paper's Algorithm 1: each iteration factors a matrix of order min(M, N) or N. */
export function sbl(a: MatrixLike, options: SblOptions = {}): Solver {
  const given = toMatrix(a, "A");
  const { rows: measurements, columns: coefficients } = given;
  const settings = resolveOptions(options, "sbl", coefficients, ["rate"]);
  const rate = expectNumber(options.rate ?? 0, "rate", { min: 0 });
  const { matrix, unitsOf } = scale(given, settings.start);

  let factored: Factored = { phi: matrix };
  if (measurements > 2 * coefficients) {
    // With Qᵀy and R in place of y and A, an iteration's cost does not grow with M.
    const { q, r } = qr(matrix);
    factored = { u: q, phi: r };
  }
  const model = { matrix: factored.phi, measurements, rate };

  const algorithm: Algorithm = {
    name: `SBL, ${settings.start} start, rate ${rate}`,
    measurements,
    coefficients,
    unitsOf,
    failure: "not-positive-definite",
    start: (ops, problem) => ({
      ...startMeasurement(ops, factored, problem, FIRST_NOISE),
      ...startPrior(ops, ops.shape(problem.y).rows, coefficients),
    }),
    step: (ops, last, tune) => sblStep(ops, model, last, tune),
  };
  return createSolver(algorithm, settings);
}
