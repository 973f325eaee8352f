import { clamp } from "../box";
import { type Differentiable, descend, type Stopping } from "../lbfgsb/descend";
import { sum } from "../statistics";
import { condition, differentiate, type Hyperparameters } from "./likelihood";
import { type Posterior, stablePosterior } from "./posterior";
import { type Warp, WarpFamily } from "./warp";
import { type Inputs, type KernelName, Workspace } from "./workspace";

/** A normal prior on a logarithm, cut off at two bounds. An infinite deviation makes it flat. */
export interface Prior {
  readonly centre: number;
  readonly deviation: number;
  readonly low: number;
  readonly high: number;
}

export interface Priors {
  /** One for each coordinate, or one that all share. */
  readonly lengthScales: readonly Prior[];
  readonly noiseRatio: Prior;
  /** For a, in units of the typical value, and for b. Empty for no warp. */
  readonly warp: readonly Prior[];
  /** The prior mean, in the values' own units. Left out, it is fitted. */
  readonly mean?: number;
}

/** The logarithms that the priors describe, in that order. */
export type Setting = readonly number[];

/** All that is needed to make a model again. */
export interface Tuning {
  readonly kernel: KernelName;
  readonly setting: Setting;
}

export interface Reached extends Tuning {
  readonly loss: number;
}

export const bestOf = (reached: readonly Reached[]): Reached =>
  reached.reduce((best, next) => (next.loss < best.loss ? next : best));

export interface Fit {
  readonly tuning: Tuning;
  /** It models the warped values. */
  readonly posterior: Posterior;
  readonly warp: Warp;
}

export const listPriors = ({ lengthScales, noiseRatio, warp }: Priors): Prior[] => [
  ...lengthScales,
  noiseRatio,
  ...warp,
];

export const centreOf = (priors: Priors): Setting => listPriors(priors).map(({ centre }) => centre);

/** Finds hyperparameters for one set of observations. */
export class Fitter {
  readonly #inputs: Inputs;
  readonly #priors: Priors;
  readonly #list: readonly Prior[];
  readonly #family: WarpFamily;

  constructor(inputs: Inputs, values: readonly number[], priors: Priors) {
    this.#inputs = inputs;
    this.#priors = priors;
    this.#list = listPriors(priors);
    this.#family = new WarpFamily(values);
  }

  /** The most probable setting that L-BFGS-B reaches from the start. */
  search(start: Setting, stopping: Stopping): Reached {
    const box = { lower: this.#list.map(({ low }) => low), upper: this.#list.map(({ high }) => high) };
    const { x, value } = descend(this.loss(), start, box, stopping);
    return { kernel: this.#inputs.kernel, setting: Array.from(x), loss: value };
  }

  /** Minus the log posterior density of a setting, but for a constant. */
  loss(): Differentiable {
    const workspace = new Workspace(this.#inputs);
    const isShared = this.#priors.lengthScales.length === 1;
    return (setting, gradient) => {
      const { shape, hyperparameters } = this.#unpack(Array.from(setting));
      const warped = this.#family.apply(shape);
      const evidence = condition(workspace, warped.values, hyperparameters);
      if (!evidence) return Infinity;
      const { byLogLengthScales, byLogNoiseRatio, byValues } = differentiate(workspace, evidence);
      const byScales = isShared ? [sum(byLogLengthScales)] : byLogLengthScales;
      const slopes = byScales.concat(byLogNoiseRatio, warped.pullBack(byValues));
      let loss = -evidence.logLikelihood - warped.logJacobian;
      this.#list.forEach(({ centre, deviation }, k) => {
        const z = (setting[k] - centre) / deviation;
        loss += (z * z) / 2;
        gradient[k] = z / deviation - slopes[k];
      });
      return loss;
    };
  }

  at(given: Setting): Fit {
    const setting = this.#list.map(({ low, high }, k) => clamp(given[k], low, high));
    const { shape, hyperparameters } = this.#unpack(setting);
    const posterior = stablePosterior(this.#inputs, this.#family.apply(shape).values, hyperparameters);
    return { tuning: { kernel: this.#inputs.kernel, setting }, posterior, warp: this.#family.member(shape) };
  }

  #unpack(setting: Setting): { shape: number[]; hyperparameters: Hyperparameters } {
    const count = this.#priors.lengthScales.length;
    const lengthScales = this.#inputs.categorical.map((_, k) => Math.exp(setting[count === 1 ? 0 : k]));
    const shape = setting.slice(count + 1);
    if (shape.length > 0) shape[0] += Math.log(this.#family.typical);
    const mean = this.#priors.mean === undefined ? undefined : this.#family.member(shape).forward(this.#priors.mean);
    return { shape, hyperparameters: { lengthScales, noiseRatio: Math.exp(setting[count]), mean } };
  }
}
