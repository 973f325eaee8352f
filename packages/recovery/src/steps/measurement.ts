import { type Arithmetic, type LinearMap, reshape } from "@sparsetune/compute";
import { type Matrix, svd, tabulate } from "@sparsetune/linalg";
import type { Problem, State } from "@sparsetune/tuner";
import { channelPower } from "./channels";
import { startPrior } from "./prior";

/**
 * A given noise variance is raised to this share of ‖y‖². Below it, AᵀA + ridge is singular to rounding for a
 * wide A; at it, an exact answer is still met to about ten digits.
 */
const NOISE_FLOOR = 1e-12;

/** The paper's β = 1. In SBL, a smaller first guess fits more of the noise at a low SNR. */
const FIRST_NOISE = 1;

/** The sizes of A as a real matrix: twice M and N if it is complex. `rows` exceeds the length of r when A is tall. */
export interface Sizes {
  readonly rows: number;
  readonly columns: number;
}

/** A = U Φ, where U has orthonormal columns. Without `u`, Φ is A itself. */
export interface Factored<Phi = Matrix | LinearMap> extends Sizes {
  /** N */
  readonly coefficients: number;
  readonly u?: Matrix;
  readonly phi: Phi;
}

/** Φ x and Φᵀ s, where x has a row for each channel and s one for each snapshot. */
export interface Products<T> {
  forward(x: T): T;
  adjoint(s: T): T;
}

export function productsOf<T>(ops: Arithmetic<T>, { phi, columns, coefficients }: Factored): Products<T> {
  const product = (a: T, direction: "forward" | "adjoint"): T =>
    "data" in phi
      ? ops.matmul(a, ops.constant(phi), { transposeB: direction === "forward" })
      : ops.apply(phi, a, direction);
  return {
    forward: (x) => product(reshape(ops, x, columns), "forward"),
    adjoint: (s) => reshape(ops, product(s, "adjoint"), coefficients),
  };
}

/** The unitary transform, equation (7), from the thin SVD. `lambda` holds the squared singular values. */
export function unitaryTransform(a: Matrix): { u: Matrix; phi: Matrix; lambda: Matrix } {
  const { u, singularValues, vt } = svd(a);
  return {
    u,
    phi: tabulate(vt.rows, vt.columns, (i, j) => singularValues[i] * vt.data[i * vt.columns + j]),
    lambda: tabulate(1, vt.rows, (_, i) => singularValues[i] ** 2),
  };
}

/** The state that both solvers start with: the prior, r = Uᵀ y, the energy of y `outside` U's range, and the noise. */
export function startState<T>(
  ops: Arithmetic<T>,
  { u, rows, columns, coefficients }: Factored,
  problem: Problem<T>,
): State<T> {
  const { add, sub, mul, max, rowSum, matmul, constant, broadcast, shape } = ops;
  const y = reshape(ops, problem.y, rows);
  const energyOf = (values: T): T => rowSum(channelPower(ops, values, problem.y));
  const r = u ? matmul(y, constant(u)) : y;
  const outside =
    u && u.rows > u.columns ? energyOf(sub(y, matmul(r, constant(u), { transposeB: true }))) : constant(0);
  const noiseFloor = add(mul(energyOf(y), NOISE_FLOOR), ops.tiny);
  const state = {
    r,
    outside,
    ...startPrior(ops, shape(problem.y).rows, (shape(y).rows * columns) / coefficients, coefficients),
  };
  if (problem.noiseVariance === undefined)
    return { ...state, noiseFloor, noise: broadcast(FIRST_NOISE, shape(noiseFloor)) };
  const givenNoise = max(problem.noiseVariance, noiseFloor);
  return { ...state, givenNoise, noise: givenNoise };
}

/** ‖r − Φ x‖² − ‖r‖²: positive where x explains the data worse than zero does. */
export function excessResidual<T>(ops: Arithmetic<T>, factored: Factored, { r, x, noise }: State<T>): T {
  const { sub, rowSum } = ops;
  const residual = sub(r, productsOf(ops, factored).forward(x));
  return sub(rowSum(channelPower(ops, residual, noise)), rowSum(channelPower(ops, r, noise)));
}
