// Gaussian-process regression on its own, in the data's own units.
import {
  expectChoice,
  expectNumber,
  expectOptions,
  isMatrixLike,
  type Matrix,
  type MatrixLike,
  row,
  toArrays,
  toMatrix,
  toVector,
  type VectorLike,
} from "@sparsetune/linalg";
import { condition, differentiate } from "./likelihood";
import { Posterior } from "./posterior";
import { type Inputs, KERNELS, type KernelName, Workspace } from "./workspace";

export interface GaussianProcessOptions {
  readonly kernel?: KernelName;
  /** One for every column, or one each. */
  readonly lengthScales?: number | VectorLike;
  readonly signalVariance?: number;
  readonly noiseVariance?: number;
  /** The prior's constant mean. */
  readonly mean?: number;
}

export interface GaussianProcess extends Required<GaussianProcessOptions> {
  readonly lengthScales: Float64Array;
  readonly logMarginalLikelihood: number;
  /** The derivatives of the log marginal likelihood by the logarithm of each hyperparameter. */
  gradient(): { readonly lengthScales: Float64Array; readonly signalVariance: number; readonly noiseVariance: number };
  /** The function's mean and standard deviation at each row. The noise is not in the latter. */
  predict(rows: MatrixLike | VectorLike): { readonly mean: Float64Array; readonly std: Float64Array };
}

/** Three square matrices of this order take 600 MB. */
const MAX_ROWS = 5000;

/** The process with the given hyperparameters, conditioned on y. A vector X is one column. */
export function gaussianProcess(
  X: MatrixLike | VectorLike,
  y: VectorLike,
  options: GaussianProcessOptions = {},
): GaussianProcess {
  expectOptions(options, "gaussianProcess", ["kernel", "lengthScales", "signalVariance", "noiseVariance", "mean"]);
  const { inputs, values: observed } = toData(X, y, options.kernel);
  const d = inputs.categorical.length;
  const signalVariance = expectNumber(options.signalVariance ?? 1, "signalVariance", { above: 0 });
  const noiseVariance = expectNumber(options.noiseVariance ?? 1e-10 * signalVariance, "noiseVariance", { min: 0 });
  const given = {
    lengthScales: toLengthScales(options.lengthScales ?? 1, d),
    signalVariance,
    noiseRatio: noiseVariance / signalVariance,
    mean: 0,
  };
  // The mean comes off first, because the solve would magnify the rounding of a large one.
  const priorMean = expectNumber(options.mean ?? 0, "mean");
  const values = observed.map((value) => value - priorMean);
  const workspace = new Workspace(inputs);
  const evidence = condition(workspace, values, given);
  if (!evidence) {
    throw new RangeError(`The covariance is singular: rows of X are too alike for a noiseVariance of ${noiseVariance}`);
  }
  const posterior = new Posterior(workspace, values, evidence);

  return {
    kernel: inputs.kernel,
    lengthScales: Float64Array.from(given.lengthScales),
    signalVariance,
    noiseVariance,
    mean: priorMean,
    logMarginalLikelihood: evidence.logLikelihood,
    gradient() {
      condition(workspace, values, given);
      const { byLogLengthScales, byLogSignalVariance, byLogNoiseRatio } = differentiate(workspace, evidence);
      return {
        lengthScales: Float64Array.from(byLogLengthScales),
        signalVariance: byLogSignalVariance - byLogNoiseRatio,
        noiseVariance: byLogNoiseRatio,
      };
    },
    predict(rows) {
      const matrix = toRows(rows, "rows");
      if (matrix.columns !== d)
        throw new RangeError(`rows must have ${d} columns, as X has, but has ${matrix.columns}`);
      const beliefs = Array.from({ length: matrix.rows }, (_, i) => posterior.predict(row(matrix, i)));
      return {
        mean: Float64Array.from(beliefs, ({ mean }) => priorMean + mean),
        std: Float64Array.from(beliefs, ({ std }) => std),
      };
    },
  };
}

export function toData(
  X: MatrixLike | VectorLike,
  y: VectorLike,
  kernel: unknown,
): { inputs: Inputs; values: number[] } {
  const matrix = toRows(X, "X");
  if (matrix.rows > MAX_ROWS) throw new RangeError(`X has ${matrix.rows} rows, and the limit is ${MAX_ROWS}`);
  const values = Array.from(toVector(y, "y"));
  if (values.length !== matrix.rows)
    throw new RangeError(`X has ${matrix.rows} rows, but y has ${values.length} values`);
  const categorical = Array(matrix.columns).fill(false);
  return {
    inputs: { points: toArrays(matrix), kernel: expectChoice(kernel ?? "matern52", "kernel", KERNELS), categorical },
    values,
  };
}

function toRows(input: MatrixLike | VectorLike, name: string): Matrix {
  if (isMatrixLike(input)) return toMatrix(input as MatrixLike, name);
  const data = toVector(input, name);
  return { rows: data.length, columns: 1, data };
}

function toLengthScales(given: number | VectorLike, d: number): number[] {
  const scales: number[] =
    typeof given === "number" ? Array(d).fill(given) : Array.from(toVector(given, "lengthScales"));
  if (scales.length !== d) throw new RangeError(`X has ${d} columns, but lengthScales has ${scales.length} values`);
  // The kernels work with 1 / ℓ².
  return scales.map((scale, k) => expectNumber(scale, `lengthScales[${k}]`, { min: 1e-150, max: 1e150 }));
}
