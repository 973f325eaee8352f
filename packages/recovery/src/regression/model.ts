import { type MatrixLike, multiply, row, tabulate, toMatrix } from "@sparsetune/linalg";
import type { Covariance } from "../inference/covariance";
import type { Recovery } from "../recovery";
import { addTimes, columnSquares } from "../vectors";
import { type SavedModel, saveModel } from "./storage";

/** What a regression found. */
export interface Summary
  extends Pick<Recovery, "std" | "support" | "noiseVariance" | "method" | "prior" | "status" | "iterations"> {
  /** The posterior mean of each column's weight, in the units of the data. */
  readonly coefficients: Float64Array;
  readonly intercept: number;
}

/** What predictions need beyond the summary. */
export interface Uncertainty {
  /** The number of rows that were fitted, and the degrees of freedom that were left for the noise. */
  readonly rows: number;
  readonly freedom: number;
  /** The mean of each column, and of y. */
  readonly centres: Float64Array;
  readonly level: number;
  /** Their sum is the covariance of the coefficients, each multiplied by its column's entry of `lengths`. */
  readonly covariances: readonly Covariance[];
  readonly lengths: Float64Array;
}

export interface Prediction {
  readonly mean: Float64Array;
  /** The standard deviation of a new observation: the noise, and the doubt about the model. */
  readonly std: Float64Array;
  /** The ends of a 95% interval for a new observation. */
  readonly low: Float64Array;
  readonly high: Float64Array;
}

export interface Model extends Summary {
  /** One prediction for each row. */
  predict(rows: MatrixLike): Prediction;
  /** So `JSON.stringify(model)` saves it, and `loadModel` reads that. */
  toJSON(): SavedModel;
}

export function createModel(summary: Summary, uncertainty: Uncertainty): Model {
  const { coefficients, noiseVariance } = summary;
  const { centres, lengths, covariances, level, rows: fitted, freedom } = uncertainty;

  function predict(input: MatrixLike): Prediction {
    const given = toMatrix(input, "rows");
    const { rows, columns, data } = given;
    if (columns !== centres.length) {
      throw new RangeError(
        `Each row must have ${centres.length} values, one for each column of X, but it has ${columns}`,
      );
    }
    const mean = new Float64Array(rows).map((_, i) =>
      row(given, i).reduce((sum, value, j) => sum + (value - centres[j]) * coefficients[j], level),
    );
    const standardized = (i: number, j: number): number =>
      (data[i * columns + j] - centres[j]) / (lengths[j] || Infinity);
    const doubt = new Float64Array(rows);
    for (const covariance of covariances) addTimes(doubt, 1, modelVariances(covariance, rows, standardized));
    const std = doubt.map((variance) => Math.sqrt(variance + noiseVariance * (1 + 1 / fitted)));
    const reach = studentQuantile(freedom);
    return {
      mean,
      std,
      low: mean.map((value, i) => value - reach * std[i]),
      high: mean.map((value, i) => value + reach * std[i]),
    };
  }
  return { ...summary, predict, toJSON: () => saveModel(summary, uncertainty) };
}

/** zᵀ Σ z for each standardized row z. */
function modelVariances(
  { columns, factor, diagonal }: Covariance,
  rows: number,
  entry: (i: number, j: number) => number,
): Float64Array {
  const z = tabulate(columns.length, rows, (p, i) => entry(i, columns[p]));
  const explained = factor.rows > 0 ? columnSquares(multiply(factor, z).data, rows) : new Float64Array(rows);
  if (!diagonal) return explained;
  const prior = columnSquares(
    z.data.map((value, at) => value * Math.sqrt(diagonal[Math.floor(at / rows)])),
    rows,
  );
  return prior.map((variance, i) => Math.max(variance - explained[i], 0));
}

/** The 97.5% point of Student's t, by its series in 1 / freedom (Abramowitz and Stegun, 26.7.5). */
function studentQuantile(freedom: number): number {
  return [0.7328, 1.5896, 2.5558, 2.8225, 2.3723, 1.95996].reduce((sum, term) => sum / Math.max(freedom, 1) + term);
}
