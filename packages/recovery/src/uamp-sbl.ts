import { type Matrix, tabulate } from "@sparsetune/linalg";
import type { Algorithm } from "./driver/plan";
import { type System, type SystemLike, toDense, toSystem } from "./input/system";
import { resolveOptions, type SolverOptions } from "./options";
import { type Scaling, type Start, scaleMap, scaleMatrix, scaling } from "./scaling";
import { createSolver, type Solver } from "./solver";
import { excessResidual, type Factored, productsOf, startState, unitaryTransform } from "./steps/measurement";
import { uampStep } from "./steps/uamp";

/**
 * UAMP-SBL, the paper's Algorithm 2: after one SVD, each iteration costs two products with A. An operator with
 * orthonormal rows needs no SVD, and is never written out.
 */
export function uampSbl<A extends SystemLike>(a: A, options: SolverOptions = {}): Solver<A> {
  const system = toSystem(a);
  const settings = resolveOptions(options, "uampSbl", system.columns);
  const { unitsOf, lambda, ...transformed } = transform(system, settings.start);
  const sizes = { rows: system.parts * system.rows, columns: system.parts * system.columns };
  const factored: Factored = { ...transformed, ...sizes, coefficients: system.columns };

  const algorithm: Algorithm = {
    name: `UAMP-SBL, ${settings.start} start`,
    measurements: sizes.rows,
    coefficients: system.columns,
    unitsOf,
    failure: "diverged",
    isPortable: "data" in factored.phi,
    drift: (ops, state) => excessResidual(ops, factored, state),
    start(ops, problem) {
      const state = startState(ops, factored, problem);
      return { ...state, s: ops.broadcast(0, ops.shape(state.r)), tauX: ops.broadcast(1, ops.shape(state.noise)) };
    },
    step: (ops, last, tune) =>
      uampStep(ops, { ...productsOf(ops, factored), ...sizes, lambda: ops.constant(lambda) }, last, tune),
  };
  return createSolver(algorithm, settings, system);
}

function transform(
  system: System,
  start: Start,
): Pick<Scaling, "unitsOf"> & Pick<Factored, "u" | "phi"> & { lambda: Matrix } {
  if ("map" in system && system.isOrthonormal) {
    const { gain, unitsOf } = scaling(1, start);
    return { unitsOf, phi: scaleMap(system.map, gain), lambda: tabulate(1, system.map.rows, () => gain * gain) };
  }
  const { matrix, unitsOf } = scaleMatrix(toDense(system, "Without orthonormalRows, uampSbl").matrix, start);
  return { unitsOf, ...unitaryTransform(matrix) };
}
