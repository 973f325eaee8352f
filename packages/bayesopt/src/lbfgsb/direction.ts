import { dot } from "@sparsetune/linalg";
import { type Box, clamp } from "../box";
import { addScaled, type Curvature } from "./curvature";

/** Conjugate gradients stop when the squared residual has fallen by this factor. */
const SUBSPACE_TOLERANCE = 1e-10;

/** Finds a step z inside the box that lowers the model gᵀz + zᵀB z / 2. */
export class DirectionFinder {
  readonly #box: Box;
  readonly #curvature: Curvature;
  readonly #path: Float64Array;
  readonly #product: Float64Array;
  readonly #residual: Float64Array;
  readonly #newton: Float64Array;
  /** How far along the projected gradient path each variable meets its bound; 0 for one held there. */
  readonly #breaks: Float64Array;

  constructor(box: Box, curvature: Curvature) {
    this.#box = box;
    this.#curvature = curvature;
    const n = box.lower.length;
    this.#path = new Float64Array(n);
    this.#product = new Float64Array(n);
    this.#residual = new Float64Array(n);
    this.#newton = new Float64Array(n);
    this.#breaks = new Float64Array(n);
  }

  find(x: Float64Array, gradient: Float64Array, step: Float64Array): void {
    this.#cauchyStep(x, gradient, step);
    if (this.#curvature.updates.length === 0) return;
    this.#solveFree(gradient, step);
    this.#addFeasible(x, gradient, step);
  }

  /** The first minimum of the model along the path of steepest descent, bent at each bound that it meets. */
  #cauchyStep(x: Float64Array, gradient: Float64Array, step: Float64Array): void {
    const path = this.#path;
    const breaks = this.#breaks;
    for (let i = 0; i < x.length; i++) {
      breaks[i] = this.#room(x[i], -gradient[i], i);
      path[i] = breaks[i] > 0 ? -gradient[i] : 0;
    }
    step.fill(0);
    for (let travelled = 0; ; ) {
      this.#curvature.multiply(path, this.#product);
      const toMinimum = -(dot(gradient, path) + dot(step, this.#product)) / dot(path, this.#product);
      if (!(toMinimum > 0)) return;
      let next = Infinity;
      for (let i = 0; i < x.length; i++) if (breaks[i] > 0) next = Math.min(next, breaks[i]);
      addScaled(step, Math.min(toMinimum, next - travelled), path);
      if (toMinimum <= next - travelled) return;
      travelled = next;
      for (let i = 0; i < x.length; i++) if (breaks[i] === next) breaks[i] = path[i] = 0;
    }
  }

  /** Minimises the model from the Cauchy point over the variables that are still free, by conjugate gradients. */
  #solveFree(gradient: Float64Array, step: Float64Array): void {
    const path = this.#path;
    const product = this.#product;
    const residual = this.#residual;
    const n = step.length;
    this.#curvature.multiply(step, product);
    for (let i = 0; i < n; i++) path[i] = residual[i] = this.#breaks[i] > 0 ? -gradient[i] - product[i] : 0;
    this.#newton.fill(0);
    let square = dot(residual, residual);
    const enough = SUBSPACE_TOLERANCE * square;
    // B has at most this many distinct eigenvalues.
    for (let left = 2 * this.#curvature.updates.length + 1; left > 0 && square > enough; left--) {
      this.#curvature.multiply(path, product);
      const length = square / dot(path, product);
      if (!(length > 0 && length < Infinity)) return;
      addScaled(this.#newton, length, path);
      for (let i = 0; i < n; i++) if (this.#breaks[i] > 0) residual[i] -= length * product[i];
      const last = square;
      square = dot(residual, residual);
      for (let i = 0; i < n; i++) path[i] = residual[i] + (square / last) * path[i];
    }
  }

  /** Projects that minimum into the box. Where the result would lead uphill, stops at the first bound instead. */
  #addFeasible(x: Float64Array, gradient: Float64Array, step: Float64Array): void {
    const { lower, upper } = this.#box;
    const newton = this.#newton;
    const projected = this.#path;
    for (let i = 0; i < x.length; i++) projected[i] = clamp(step[i] + newton[i], lower[i] - x[i], upper[i] - x[i]);
    if (dot(projected, gradient) < 0) {
      step.set(projected);
      return;
    }
    let share = 1;
    for (let i = 0; i < x.length; i++) share = Math.min(share, this.#room(x[i] + step[i], newton[i], i));
    addScaled(step, share, newton);
  }

  /** The largest multiple of the step that stays inside the box. */
  reach(x: Float64Array, step: Float64Array): number {
    let reach = Infinity;
    for (let i = 0; i < x.length; i++) if (step[i] !== 0) reach = Math.min(reach, this.#room(x[i], step[i], i));
    return reach;
  }

  #room(position: number, speed: number, i: number): number {
    const { lower, upper } = this.#box;
    if (speed === 0) return lower[i] < upper[i] ? Infinity : 0;
    return Math.max(0, ((speed > 0 ? upper[i] : lower[i]) - position) / speed);
  }
}
