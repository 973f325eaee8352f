import { type MatrixLike, toMatrix } from "@sparsetune/linalg";
import type { Algorithm } from "./driver/plan";
import { resolveOptions, type SolverOptions } from "./options";
import { scale } from "./scaling";
import { createSolver, type Solver } from "./solver";
import { excessResidual, startMeasurement, unitaryTransform } from "./steps/measurement";
import { startPrior } from "./steps/prior";
import { uampStep } from "./steps/uamp";

/** The paper's β = 1. */
const FIRST_NOISE = 1;

/** UAMP-SBL, the paper's Algorithm 2: after one SVD, each iteration costs two products with an M × N matrix. */
export function uampSbl(a: MatrixLike, options: SolverOptions = {}): Solver {
  const given = toMatrix(a, "A");
  const { rows: measurements, columns: coefficients } = given;
  const settings = resolveOptions(options, "uampSbl", coefficients);
  const { matrix, unitsOf } = scale(given, settings.start);
  const factored = unitaryTransform(matrix);

  const algorithm: Algorithm = {
    name: `UAMP-SBL, ${settings.start} start`,
    measurements,
    coefficients,
    unitsOf,
    failure: "diverged",
    drift: (ops, state) => excessResidual(ops, factored, state),
    start(ops, problem) {
      const data = startMeasurement(ops, factored, problem, FIRST_NOISE);
      const { rows } = ops.shape(data.r);
      const messages = { s: ops.broadcast(0, ops.shape(data.r)), tauX: ops.broadcast(1, { rows, columns: 1 }) };
      return { ...data, ...messages, ...startPrior(ops, rows, coefficients) };
    },
    step(ops, last, tune) {
      const phi = ops.constant(factored.phi);
      const model = {
        forward: (x: typeof phi) => ops.matmul(x, phi, { transposeB: true }),
        adjoint: (s: typeof phi) => ops.matmul(s, phi),
        lambda: ops.constant(factored.lambda),
        measurements,
      };
      return uampStep(ops, model, last, tune);
    },
  };
  return createSolver(algorithm, settings);
}
