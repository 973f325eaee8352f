import { expectChoice, expectNumber, expectOptions, randomStream } from "@sparsetune/linalg";
import { clamp } from "../box";
import type { Fit } from "../gp/fit";
import type { Posterior } from "../gp/posterior";
import type { Point } from "../gp/workspace";
import { expectedImprovement } from "../search/acquisition";
import type { History } from "../search/history";
import { fitFailures, fitGlobal } from "../search/models";
import { targetOf } from "../search/scorer";
import type { SearchState } from "../search/state";
import type { Plan } from "../search/suggest";
import type { Domain } from "../space/domain";
import type { Params, Space } from "../space/parameters";
import { largest } from "../statistics";
import { totalEffects } from "./importance";
import { lowestMean } from "./recommend";

/** What the model expects of the objective at a point, without noise. It is not a measurement. */
export interface Prediction<S extends Space = Space> {
  readonly params: Params<S>;
  /** The median. Without a warp it is the posterior mean. */
  readonly value: number;
  /** The ends of a 95% interval. */
  readonly low: number;
  readonly high: number;
  /** The chance that a trial here fails or gives an absurd value. The figures above assume that it does not. */
  readonly risk: number;
}

export interface SliceOptions<S extends Space> {
  /** The other parameters' values; by default the recommended ones. */
  readonly through?: Params<S>;
  /** How many values of a range to take, at most. A choice gives all of its own. */
  readonly points?: number;
}

const INTERVAL_WIDTH = 1.959963984540054;

/** The model of the whole space, as the trials stood when it was made. */
export class Model<S extends Space = Space> {
  /** The best predicted point, which need not have been tried. */
  readonly recommended: Prediction<S>;
  readonly #plan: Plan;
  readonly #domain: Domain<S>;
  readonly #sign: number;
  readonly #fit: Fit;
  readonly #failures: Posterior | undefined;
  readonly #target: number;

  constructor(plan: Plan & { domain: Domain<S> }, sign: number, history: History, last: SearchState | undefined) {
    const { domain, method } = plan;
    this.#plan = plan;
    this.#domain = domain;
    this.#sign = sign;
    this.#fit = fitGlobal(domain, history, method, { last: last?.global, number: 0 });
    const { posterior } = this.#fit;
    this.#target = targetOf(posterior, history, method.margin);
    this.#failures = fitFailures(domain, history, method, { last: last?.failures, number: 0 })?.posterior;
    this.recommended = this.#predictAt(lowestMean(domain, posterior, this.#failures));
  }

  predict(params: Params<S>): Prediction<S> {
    return { ...this.#predictAt(this.#domain.encode(params, "params")), params };
  }

  /** In the model's own units, in which the values have been scaled to a range of about 1. */
  expectedImprovement(params: Params<S>): number {
    const { mean, std } = this.#fit.posterior.predict(this.#domain.encode(params, "params"));
    return expectedImprovement(mean, std, this.#target);
  }

  /** Each parameter's share in the variation of the objective. They sum to 1, or are all 0 if nothing varies. */
  importance(): Record<keyof S, number> {
    const { axes, parameters } = this.#domain;
    const { posterior } = this.#fit;
    // A parameter that decides whether a trial works at all matters, so a failure counts as the worst value.
    const worst = largest(posterior.values);
    const expected = (point: Point): number => worst + (1 - this.#riskAt(point)) * (posterior.mean(point) - worst);
    const effects = totalEffects(this.#domain, expected, randomStream(this.#plan.seed, "importance"));
    const entries = parameters.map((axis) => [axis.name, effects[axes.indexOf(axis)] ?? 0]);
    return Object.fromEntries(entries);
  }

  /** Predictions along one parameter, from its first value to its last. */
  slice(name: keyof S & string, options: SliceOptions<S> = {}): Prediction<S>[] {
    expectOptions(options, "slice", ["through", "points"]);
    const { parameters } = this.#domain;
    const names = parameters.map((parameter) => parameter.name);
    const axis = parameters[names.indexOf(expectChoice(name, "The parameter's name", names))];
    const points = expectNumber(options.points ?? 50, "points", { min: 2, max: 100_000, integer: true });
    const through = options.through ?? this.recommended.params;
    const coordinates =
      axis.type === "choice" || axis.size <= points
        ? Array.from({ length: axis.size }, (_, i) => axis.move(0, i))
        : Array.from({ length: points }, (_, i) => axis.at(i / (points - 1)));
    return [...new Set(coordinates)].map((coordinate) => this.predict({ ...through, [name]: axis.decode(coordinate) }));
  }

  #predictAt(point: Point): Prediction<S> {
    const { mean, std } = this.#fit.posterior.predict(point);
    const at = (z: number): number => this.#sign * this.#fit.warp.inverse(mean + this.#sign * z * std);
    return {
      params: this.#domain.decode(point),
      value: at(0),
      low: at(-INTERVAL_WIDTH),
      high: at(INTERVAL_WIDTH),
      risk: this.#riskAt(point),
    };
  }

  #riskAt(point: Point): number {
    return clamp(this.#failures?.mean(point) ?? 0, 0, 1);
  }
}
