import type { Scratch } from "./backend/scratch";
import { estimateInverseNorm } from "./condition";

export class SingularMatrixError extends Error {
  override readonly name = "SingularMatrixError";
}

/** Beyond this condition number, a solution may have no correct digit. */
const CONDITION_LIMIT = 1e15;
const POWER_STEPS = 50;

/** Whether the LU factors of an equilibrated matrix could, but for rounding, be those of a singular one. */
export function isSingular(scratch: Scratch, n: number, factors: number): boolean {
  const { substitute } = scratch.kernels;
  const inverseNorm = estimateInverseNorm(scratch, n, (x, transposed) => {
    substitute(true, transposed, transposed, n, factors, n, 1, x, 1);
    substitute(false, transposed, !transposed, n, factors, n, 1, x, 1);
  });
  // Entries are below 2, so 2n bounds the norm.
  return 2 * n * inverseNorm > CONDITION_LIMIT && !isWellScalable(scratch, n, factors);
}

/**
 * Equilibration can miss the best scaling, as it does for a chain of unit conversions. The spectral radius of
 * |(L U)⁻¹| |L| |U| is the condition number under the best one, and each step of the power method bounds it.
 */
function isWellScalable(scratch: Scratch, n: number, factors: number): boolean {
  const address = scratch.allocate(n * n);
  scratch.kernels.invertLower(n, factors, address);
  scratch.routines.substitute(false, false, true, n, factors, n, n, address, n);
  const inverse = scratch.view(address, n * n);
  const lu = scratch.view(factors, n * n);
  const magnitude = (matrix: Float64Array, i: number, from: number, to: number, x: Float64Array): number => {
    let sum = 0;
    for (let j = from; j < to; j++) sum += Math.abs(matrix[i * n + j]) * x[j];
    return sum;
  };
  let x = new Float64Array(n).fill(1);
  for (let step = 0; step < POWER_STEPS; step++) {
    const throughU = x.map((value, i) => value + magnitude(lu, i, i + 1, n, x));
    const throughL = x.map((_, i) => magnitude(lu, i, 0, i + 1, throughU));
    const next = x.map((_, i) => magnitude(inverse, i, 0, n, throughL));
    const growth = next.map((value, i) => value / x[i]);
    if (growth.every((ratio) => ratio < CONDITION_LIMIT)) return true;
    if (!growth.some((ratio) => ratio < CONDITION_LIMIT)) return false;
    x = next;
  }
  return false;
}
