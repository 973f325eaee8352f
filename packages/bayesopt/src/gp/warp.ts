// A rising map of the values, fitted along with the kernel so that they look as Gaussian as they can. With the
// values scaled to u in [0, 1], it is z = log(1 + u / a) − log(1 − u / (1 + b)). A small a spreads the best values
// and squeezes a long tail of bad ones; a small b does the opposite; when both are large it is a straight line.
import { largest, median, smallest } from "../statistics";

export interface Warp {
  forward(value: number): number;
  inverse(warped: number): number;
}

/** The warped values, and what the likelihood of the original ones needs. */
export interface Warped {
  readonly values: readonly number[];
  /** Σ log dz/du */
  readonly logJacobian: number;
  /** The derivatives by log a and log b of the log Jacobian plus a function with these derivatives by each z. */
  pullBack(byValues: readonly number[]): number[];
}

/** The warps of one set of values. A shape is [log a, log b], or empty for plain scaling. */
export class WarpFamily {
  /** The median u, which is the natural unit of a. */
  readonly typical: number;
  readonly #low: number;
  /** Half, because the whole width can overflow. */
  readonly #halfWidth: number;
  readonly #scaled: readonly number[];

  constructor(values: readonly number[]) {
    this.#low = smallest(values);
    this.#halfWidth = largest(values) / 2 - this.#low / 2 || Math.abs(this.#low) || 1;
    this.#scaled = values.map((value) => this.#scale(value));
    this.typical = Math.max(median(this.#scaled.filter((u) => u > 0)) ?? 1, 1e-100);
  }

  member(shape: readonly number[]): Warp {
    const unscale = (u: number): number => 2 * (this.#low / 2 + u * this.#halfWidth);
    if (shape.length === 0) return { forward: (value) => this.#scale(value), inverse: unscale };
    const [a, b] = shape.map(Math.exp);
    return {
      forward: (value) => bend(this.#scale(value), a, b),
      inverse: (z) => unscale(z > 700 ? 1 + b : Math.expm1(z) / (1 / a + Math.exp(z) / (1 + b))),
    };
  }

  apply(shape: readonly number[]): Warped {
    const scaled = this.#scaled;
    if (shape.length === 0) return { values: scaled, logJacobian: 0, pullBack: () => [] };
    const [a, b] = shape.map(Math.exp);
    let logJacobian = 0;
    for (const u of scaled) logJacobian += Math.log((1 + a + b) / ((a + u) * (1 + b - u)));

    function pullBack(byValues: readonly number[]): number[] {
      let byA = scaled.length / (1 + a + b);
      let byB = byA;
      for (let i = 0; i < scaled.length; i++) {
        const u = scaled[i];
        byA -= (1 + (byValues[i] * u) / a) / (a + u);
        byB -= (1 + (byValues[i] * u) / (1 + b)) / (1 + b - u);
      }
      return [a * byA, b * byB];
    }
    return { values: scaled.map((u) => bend(u, a, b)), logJacobian, pullBack };
  }

  #scale(value: number): number {
    return (value / 2 - this.#low / 2) / this.#halfWidth;
  }
}

/** Infinite beyond the range that the warp covers. */
function bend(u: number, a: number, b: number): number {
  return Math.log1p(Math.max(u / a, -1)) - Math.log1p(Math.max(-u / (1 + b), -1));
}
