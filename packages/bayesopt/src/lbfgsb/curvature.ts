import { dot } from "@sparsetune/linalg";

/** y += factor x */
export function addScaled(y: Float64Array, factor: number, x: Float64Array): void {
  for (let i = 0; i < y.length; i++) y[i] += factor * x[i];
}

/** One BFGS update, B + gain gainᵀ − loss lossᵀ, with the step s that it comes from. */
interface Update {
  readonly step: Float64Array;
  /** y / √(yᵀs), for the change y in the gradient. */
  readonly gain: Float64Array;
  /** B s / √(sᵀB s) */
  readonly loss: Float64Array;
}

/** The limited-memory estimate B of the Hessian: θ I, then the latest updates. */
export class Curvature {
  theta = 1;
  readonly updates: Update[] = [];
  readonly #memory: number;

  constructor(memory: number) {
    this.#memory = memory;
  }

  /** Writes B v, with B made of the first `count` updates. */
  multiply(v: Float64Array, product: Float64Array, count: number = this.updates.length): void {
    const n = v.length;
    for (let i = 0; i < n; i++) product[i] = this.theta * v[i];
    for (let k = 0; k < count; k++) {
      const { gain, loss } = this.updates[k];
      let up = 0;
      let down = 0;
      for (let i = 0; i < n; i++) {
        up += gain[i] * v[i];
        down += loss[i] * v[i];
      }
      for (let i = 0; i < n; i++) product[i] += up * gain[i] - down * loss[i];
    }
  }

  /** Skips a pair without positive curvature, which would make B indefinite. */
  learn(step: Float64Array, change: Float64Array): void {
    const curvature = dot(step, change);
    const square = dot(change, change);
    if (!(curvature > Number.EPSILON * Math.sqrt(square * dot(step, step)))) return;
    const recycled = this.updates.length === this.#memory ? this.updates.shift() : undefined;
    const update = recycled ?? { step: step.slice(), gain: step.slice(), loss: step.slice() };
    update.step.set(step);
    const root = Math.sqrt(curvature);
    for (let i = 0; i < step.length; i++) update.gain[i] = change[i] / root;
    this.updates.push(update);
    this.theta = square / curvature;

    // Every loss depends on θ and on the updates before it.
    for (let k = 0; k < this.updates.length; k++) {
      const { step: s, loss } = this.updates[k];
      this.multiply(s, loss, k);
      const factor = 1 / Math.sqrt(dot(s, loss));
      if (!Number.isFinite(factor)) this.forget();
      for (let i = 0; i < loss.length; i++) loss[i] *= factor;
    }
  }

  forget(): void {
    this.updates.length = 0;
  }
}
