import { expectChoice, expectOptions, type MatrixLike, type VectorLike } from "@sparsetune/linalg";
import type { Stopping } from "../lbfgsb/descend";
import { largest, smallest } from "../statistics";
import { bestOf, Fitter, type Prior } from "./fit";
import { type GaussianProcess, gaussianProcess, toData } from "./gaussian-process";
import type { KernelName } from "./workspace";

export interface FitOptions {
  readonly kernel?: KernelName;
  readonly lengthScales?: "separate" | "shared";
  /** The prior mean: the most likely constant, or 0. */
  readonly mean?: "fitted" | "zero";
}

const STOPPING: Stopping = { maxIterations: 200, gradientTolerance: 1e-4, valueTolerance: 1e-10, memory: 10 };

/** Any noise ratio times this is still a normal number. */
const SMALLEST_VARIANCE = 1e-290;

/** The likelihood often has one peak that calls the detail noise and one that does not, so the starts span both. */
const STARTS = [
  { shareOfRange: 1, noiseRatio: 0.1 },
  { shareOfRange: 0.2, noiseRatio: 0.01 },
  { shareOfRange: 0.03, noiseRatio: 1e-3 },
];

const flat = (low: number, high: number): Prior => ({
  centre: 0,
  deviation: Infinity,
  low: Math.log(low),
  high: Math.log(high),
});

/** The process whose hyperparameters maximise the marginal likelihood of y. A vector X is one column. */
export function fitGaussianProcess(
  X: MatrixLike | VectorLike,
  y: VectorLike,
  options: FitOptions = {},
): GaussianProcess {
  expectOptions(options, "fitGaussianProcess", ["kernel", "lengthScales", "mean"]);
  const isShared =
    expectChoice(options.lengthScales ?? "separate", "lengthScales", ["separate", "shared"]) === "shared";
  const mean = expectChoice(options.mean ?? "fitted", "mean", ["fitted", "zero"]) === "zero" ? 0 : undefined;
  const { inputs, values } = toData(X, y, options.kernel);

  const widths = inputs.categorical.map((_, k) => {
    const column = inputs.points.map((point) => point[k]);
    return largest(column) - smallest(column);
  });
  const ranges = (isShared ? [largest(widths)] : widths).map((width) => width || 1);
  const lengthScales = ranges.map((range) => flat(1e-4 * range, 1e4 * range));
  const fitter = new Fitter(inputs, values, { lengthScales, noiseRatio: flat(1e-10, 1e6), warp: [], mean });
  const starts = STARTS.map(({ shareOfRange, noiseRatio }) =>
    [...ranges.map((range) => shareOfRange * Math.sqrt(widths.length) * range), noiseRatio].map(Math.log),
  );
  const { posterior, warp } = fitter.at(bestOf(starts.map((start) => fitter.search(start, STOPPING))).setting);

  // The fit saw y scaled to [0, 1].
  const { evidence } = posterior;
  const signalVariance = evidence.signalVariance * (warp.inverse(1) - warp.inverse(0)) ** 2;
  if (signalVariance === Infinity) throw new RangeError("y is so large that its variance overflows");
  if (signalVariance < SMALLEST_VARIANCE && smallest(values) < largest(values)) {
    throw new RangeError("y varies so little that its variance underflows");
  }
  const variance = Math.max(signalVariance, SMALLEST_VARIANCE);
  return gaussianProcess(X, y, {
    kernel: inputs.kernel,
    lengthScales: evidence.lengthScales,
    signalVariance: variance,
    noiseVariance: variance * evidence.noiseRatio,
    mean: mean ?? warp.inverse(evidence.mean),
  });
}
