// L-BFGS-B, after Byrd, Lu, Nocedal and Zhu (1995), with conjugate gradients in the free subspace.

import { dot } from "@sparsetune/linalg";
import { type Box, clamp } from "../box";
import { Curvature } from "./curvature";
import { DirectionFinder } from "./direction";
import { type Probe, searchLine } from "./line-search";

/** Returns the value at x, and writes the gradient there. It must not keep either array. */
export type Differentiable = (x: Float64Array, gradient: Float64Array) => number;

export interface Stopping {
  readonly maxIterations: number;
  /** Converged when no entry of the projected gradient is larger. */
  readonly gradientTolerance: number;
  /** Converged when a step lowers the value by less than this times max(|value|, 1). */
  readonly valueTolerance: number;
  /** How many steps the estimate of the Hessian remembers. */
  readonly memory: number;
}

export interface Minimum {
  readonly x: Float64Array;
  readonly value: number;
  /** "stalled": no step downhill was found, because of rounding, a kink, a wrong gradient or a value of NaN. */
  readonly status: "converged" | "iteration-limit" | "stalled";
  readonly iterations: number;
  readonly evaluations: number;
}

export function descend(f: Differentiable, start: ArrayLike<number>, box: Box, stopping: Stopping): Minimum {
  const { lower, upper } = box;
  const n = start.length;
  const [x, gradient, nextX, nextGradient, step, change] = [0, 1, 2, 3, 4, 5].map(() => new Float64Array(n));
  for (let i = 0; i < n; i++) x[i] = clamp(start[i], lower[i], upper[i]);
  const curvature = new Curvature(stopping.memory);
  const finder = new DirectionFinder(box, curvature);
  let value = f(x, gradient);
  let evaluations = 1;
  let iterations = 0;
  const finish = (status: Minimum["status"]): Minimum => ({ x, value, status, iterations, evaluations });

  function probe(length: number): Probe {
    for (let i = 0; i < n; i++) nextX[i] = moveWithin(x[i], length * step[i], lower[i], upper[i]);
    evaluations++;
    return { length, value: f(nextX, nextGradient), slope: dot(nextGradient, step) };
  }

  if (!Number.isFinite(value)) return finish("stalled");
  while (!(projectedNorm(x, gradient, box) <= stopping.gradientTolerance)) {
    if (iterations === stopping.maxIterations) return finish("iteration-limit");
    const isFresh = curvature.updates.length === 0;
    // With nothing known of the curvature, the first step has length 1.
    if (isFresh) curvature.theta = Math.sqrt(dot(gradient, gradient));
    finder.find(x, gradient, step);
    const origin = { length: 0, value, slope: dot(gradient, step) };
    const found = origin.slope < 0 ? searchLine(probe, origin, Math.max(1, finder.reach(x, step))) : undefined;
    if (!found) {
      if (isFresh) return finish("stalled");
      curvature.forget();
      continue;
    }
    for (let i = 0; i < n; i++) {
      step[i] = nextX[i] - x[i];
      change[i] = lower[i] < upper[i] ? nextGradient[i] - gradient[i] : 0;
    }
    x.set(nextX);
    gradient.set(nextGradient);
    value = found.value;
    iterations++;
    if (origin.value - value <= stopping.valueTolerance * Math.max(Math.abs(value), 1)) break;
    curvature.learn(step, change);
  }
  return finish("converged");
}

/** A move as far as a bound lands on it exactly. */
function moveWithin(position: number, move: number, low: number, high: number): number {
  if (move <= low - position) return low;
  return move >= high - position ? high : clamp(position + move, low, high);
}

function projectedNorm(x: Float64Array, gradient: Float64Array, { lower, upper }: Box): number {
  let largest = 0;
  for (let i = 0; i < x.length; i++) {
    largest = Math.max(largest, Math.abs(clamp(-gradient[i], lower[i] - x[i], upper[i] - x[i])));
  }
  return largest;
}
