import type { Arithmetic } from "@sparsetune/compute";
import { type Matrix, svd, tabulate } from "@sparsetune/linalg";
import type { Problem, State } from "@sparsetune/tuner";

/**
 * A given noise variance is raised to this share of ‖y‖². Below it, AᵀA + ridge is singular to rounding for a
 * wide A; at it, an exact answer is still met to about ten digits.
 */
const NOISE_FLOOR = 1e-12;

/** A = U Φ, where U has orthonormal columns. Without `u`, Φ is A itself. */
export interface Factored {
  readonly u?: Matrix;
  readonly phi: Matrix;
}

/** The unitary transform, equation (7), from the thin SVD. `lambda` holds the squared singular values. */
export function unitaryTransform(a: Matrix): Required<Factored> & { readonly lambda: Matrix } {
  const { u, singularValues, vt } = svd(a);
  return {
    u,
    phi: tabulate(vt.rows, vt.columns, (i, j) => singularValues[i] * vt.data[i * vt.columns + j]),
    lambda: tabulate(1, vt.rows, (_, i) => singularValues[i] ** 2),
  };
}

/** The part of a state that describes the data: r = Uᵀ y, the energy of y `outside` U's range, and the noise. */
export function startMeasurement<T>(
  ops: Arithmetic<T>,
  { u }: Factored,
  { y, noiseVariance }: Problem<T>,
  firstNoise: number,
): State<T> {
  const { add, sub, mul, max, rowSum, matmul, constant, broadcast } = ops;
  const r = u ? matmul(y, constant(u)) : y;
  const rest = u && u.rows > u.columns ? sub(y, matmul(r, constant(u), { transposeB: true })) : undefined;
  const outside = rest ? rowSum(mul(rest, rest)) : constant(0);
  const noiseFloor = add(mul(rowSum(mul(y, y)), NOISE_FLOOR), ops.tiny);
  if (noiseVariance === undefined)
    return { r, outside, noiseFloor, noise: broadcast(firstNoise, ops.shape(noiseFloor)) };
  const givenNoise = max(noiseVariance, noiseFloor);
  return { r, outside, givenNoise, noise: givenNoise };
}

/** ‖r − Φ x‖² − ‖r‖²: positive where x explains the data worse than zero does. */
export function excessResidual<T>(ops: Arithmetic<T>, { phi }: Factored, { r, x }: State<T>): T {
  const { sub, mul, rowSum, matmul, constant } = ops;
  const residual = sub(r, matmul(x, constant(phi), { transposeB: true }));
  return sub(rowSum(mul(residual, residual)), rowSum(mul(r, r)));
}
