// The search's Gaussian processes and their priors.
import {
  bestOf,
  centreOf,
  type Fit,
  Fitter,
  listPriors,
  type Prior,
  type Priors,
  type Reached,
  type Tuning,
} from "../gp/fit";
import type { KernelName } from "../gp/workspace";
import type { Stopping } from "../lbfgsb/descend";
import type { Domain } from "../space/domain";
import { sum } from "../statistics";
import { type History, type Observations, thin } from "./history";
import type { Method } from "./method";

/** The cost of a model grows as the cube of its points. Its hyperparameters need fewer than its predictions. */
const MAX_FITTED = 192;
const MAX_MODELLED = 512;
/** With no earlier tuning to defend, a smaller sample can choose among the fresh starts. */
const MAX_SCREENED = 100;

/** Loose, because the next trial's fit goes on from where this one stops. */
const STOPPING: Stopping = { maxIterations: 20, gradientTolerance: 0.05, valueTolerance: 1e-4, memory: 6 };
/** Enough to tell which of several starts is worth going on with. */
const SCREENING: Stopping = { ...STOPPING, maxIterations: 6 };

/** Anything from exact values to pure noise. */
const NOISE_RATIO: Prior = { centre: -10, deviation: 5, low: Math.log(1e-10), high: Math.log(100) };
/** The likelihood grows without limit as a or b falls to 0, so both need a floor. */
const WARP: readonly Prior[] = [
  { centre: 1, deviation: 2, low: -2.5, high: 12 },
  { centre: 2, deviation: 2, low: -2.5, high: 8 },
];
/** Labels are a step, which a smooth model can only fit with some noise. */
const LABEL_NOISE_RATIO: Prior = { centre: -4, deviation: 3, low: -8, high: 4 };

/** One more trial changes little among many, so fits thin out by one trial for each this many points. */
const POINTS_PER_SKIP = 100;
const MAX_SKIPS = 4;
/** A warm start can stay on a poor peak of the likelihood, so one fit in this many also starts afresh. */
const RESTART_PERIOD = 5;

/** An earlier tuning to start from, and the trial's number, which says how much work is due. 0 asks for all. */
export interface Start {
  readonly last: Tuning | undefined;
  readonly number: number;
}

export function fitModel(
  { categorical }: Domain,
  observations: Observations,
  choice: Method["kernel"],
  priors: Priors,
  { last, number }: Start,
): Fit {
  const fitterOf = ({ points, values }: Observations, kernel: KernelName): Fitter =>
    new Fitter({ points, kernel, categorical }, values, priors);
  const fitted = thin(observations, MAX_FITTED);
  const improve = ({ kernel, setting }: Tuning, stopping: Stopping, sample = fitted): Reached =>
    fitterOf(sample, kernel).search(setting, stopping);

  function tune(): Tuning {
    const fits = last?.setting.length === listPriors(priors).length && (choice === "auto" || choice === last.kernel);
    const period = 1 + Math.min(Math.floor(observations.values.length / POINTS_PER_SKIP), MAX_SKIPS);
    if (fits && number % period !== 0) return last;
    if (fits && number % (RESTART_PERIOD * period) !== 0) return improve(last, STOPPING);
    const starts = [...(fits ? [last] : []), ...freshStarts(priors, choice)];
    const sample = fits ? fitted : thin(observations, MAX_SCREENED);
    return improve(bestOf(starts.map((start) => improve(start, SCREENING, sample))), STOPPING);
  }

  const { kernel, setting } = tune();
  return fitterOf(thin(observations, MAX_MODELLED), kernel).at(setting);
}

/** The likelihood has a peak for each way to read the data: as the priors expect, as fine detail, or as very smooth. */
function freshStarts(priors: Priors, choice: Method["kernel"]): Tuning[] {
  const centre = centreOf(priors);
  const count = priors.lengthScales.length;
  const scaled = (factor: number): number[] => centre.slice(0, count).map((log) => log + Math.log(factor));
  const [rough, smooth]: KernelName[] = choice === "auto" ? ["matern52", "rbf"] : [choice, choice];
  return [
    { kernel: rough, setting: centre },
    { kernel: rough, setting: [...scaled(1 / 6), ...centre.slice(count)] },
    { kernel: smooth, setting: [...scaled(6), priors.noiseRatio.centre - 5, ...priors.warp.map(() => 4)] },
  ];
}

/** Priors that expect each length scale within a factor of about e of the given one. */
export function priorsAround(scales: readonly number[], method: Method): Priors {
  const adopt = (prior: Prior): Prior => (method.priors ? prior : { ...prior, deviation: Infinity });
  const logs = scales.map(Math.log);
  const centres = method.lengthScales === "shared" ? [sum(logs) / logs.length] : logs;
  return {
    lengthScales: centres.map((centre) => adopt({ centre, deviation: 1, low: centre - 5, high: centre + 6 })),
    noiseRatio: adopt(NOISE_RATIO),
    warp: method.warp ? WARP.map(adopt) : [],
    mean: method.mean === "zero" ? 0 : undefined,
  };
}

/** Points lie further apart in more dimensions, hence √d. What is good for one category is usually fair for another. */
function wholeSpacePriors({ categorical }: Domain, method: Method): Priors {
  const scales = categorical.map((isCategory) => (isCategory ? 1.2 : 0.2) * Math.sqrt(categorical.length));
  return priorsAround(scales, method);
}

/** The model of the objective over the whole space. */
export function fitGlobal(domain: Domain, observations: Observations, method: Method, start: Start): Fit {
  return fitModel(domain, observations, method.kernel, wholeSpacePriors(domain, method), start);
}

/** A model of 1 where the objective failed and 0 where it did not. Failures at random come out as noise. */
export function fitFailures(domain: Domain, history: History, method: Method, start: Start): Fit | undefined {
  const { points, failed } = history;
  if (failed.length === 0) return undefined;
  const labels = { points: [...points, ...failed], values: [...points.map(() => 0), ...failed.map(() => 1)] };
  const plain: Method = { ...method, lengthScales: "separate", mean: "fitted", priors: true, warp: false };
  const priors = { ...wholeSpacePriors(domain, plain), noiseRatio: LABEL_NOISE_RATIO };
  return fitModel(domain, labels, "matern52", priors, start);
}
