import type { Scratch } from "./backend/scratch";

/** Overwrites the vector at an address with A⁻¹ x, or A⁻ᵀ x. */
export type SolveInPlace = (x: number, transposed: boolean) => void;

/**
 * A lower bound on the 1-norm of A⁻¹, from one step of Hager's method. It is close when A is nearly singular, which
 * is when it matters. A zero pivot gives Infinity.
 */
export function estimateInverseNorm(scratch: Scratch, n: number, solve: SolveInPlace): number {
  // An irregular start, since structured matrices often have null vectors orthogonal to a regular one.
  const x = scratch.allocate(n);
  for (let i = 0; i < n; i++) scratch.values[x / 8 + i] = Math.sin((i + 1) ** 2);
  solve(x, false);
  scratch.view(x, n).set(scratch.view(x, n).map((value) => (value < 0 ? -1 : 1)));
  solve(x, true);
  const estimate = scratch.view(x, n).reduce((largest, value) => Math.max(largest, Math.abs(value)), 0);
  return Number.isNaN(estimate) ? Infinity : estimate;
}

/** The same estimate for the lower triangle at `l`. */
export function estimateTriangleInverseNorm(scratch: Scratch, n: number, l: number): number {
  return estimateInverseNorm(scratch, n, (x, transposed) =>
    scratch.kernels.substitute(!transposed, transposed, false, n, l, n, 1, x, 1),
  );
}
