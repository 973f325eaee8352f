import { condition, type Evidence, type Hyperparameters } from "./likelihood";
import { type Inputs, type Point, Workspace } from "./workspace";

/** The distribution of the function's value, without noise. */
export interface Belief {
  readonly mean: number;
  readonly std: number;
}

/** Rounding can take the variance, as a share of σ², to zero or below. */
const SMALLEST_SHARE = 1e-18;

/** A process conditioned on values. It never changes. */
export class Posterior {
  readonly inputs: Inputs;
  readonly values: readonly number[];
  readonly evidence: Evidence;
  readonly #workspace: Workspace;

  /** It takes over a workspace that `condition` has just filled. */
  constructor(workspace: Workspace, values: readonly number[], evidence: Evidence) {
    this.#workspace = workspace;
    this.inputs = workspace.inputs;
    this.values = values;
    this.evidence = evidence;
  }

  mean(x: ArrayLike<number>): number {
    const { kernels, values } = this.#workspace.enter();
    const { query } = this.#workspace.at;
    for (let k = 0; k < x.length; k++) values[query + k] = x[k];
    return this.evidence.mean + kernels.predictMean();
  }

  predict(x: ArrayLike<number>): Belief {
    const mean = this.mean(x);
    const share = Math.max(this.#workspace.enter().kernels.predictVariance(), SMALLEST_SHARE);
    return { mean, std: Math.sqrt(this.evidence.signalVariance * share) };
  }

  /** Adds the gradient of byMean × mean + byStd × std, at the point of the last `predict`, which gave `std`. */
  addGradient(std: number, byMean: number, byStd: number, gradient: Float64Array): void {
    const { kernels, values } = this.#workspace.enter();
    kernels.predictGradients();
    const first = this.#workspace.at.output + 2;
    const d = gradient.length;
    const { signalVariance } = this.evidence;
    const isFloored = std * std < 2 * SMALLEST_SHARE * signalVariance;
    const byShare = isFloored ? 0 : (byStd * signalVariance) / (2 * std);
    for (let k = 0; k < d; k++) gradient[k] += byMean * values[first + k] + byShare * values[first + d + k];
  }

  /** The mean at each observed point, y − g α. */
  smoothed(): number[] {
    const { values } = this.#workspace.enter();
    return this.values.map((y, i) => y - this.evidence.noiseRatio * values[this.#workspace.at.alpha + i]);
  }

  /** The same process, given more values. */
  extend(points: readonly Point[], values: readonly number[]): Posterior {
    if (points.length === 0) return this;
    const inputs = { ...this.inputs, points: [...this.inputs.points, ...points] };
    return stablePosterior(inputs, [...this.values, ...values], this.evidence);
  }
}

/** Raises the noise for as long as rounding defeats the factorisation. */
export function stablePosterior(inputs: Inputs, values: readonly number[], given: Hyperparameters): Posterior {
  const workspace = new Workspace(inputs);
  for (let { noiseRatio } = given; noiseRatio < Infinity; noiseRatio = Math.max(10 * noiseRatio, Number.EPSILON)) {
    const evidence = condition(workspace, values, { ...given, noiseRatio });
    if (evidence) return new Posterior(workspace, values, evidence);
  }
  throw new RangeError("The distances between the points, in length scales, are not finite");
}
