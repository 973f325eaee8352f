import { type Matrix, type MatrixLike, product, rowRange, toMatrix, withScratch } from "@sparsetune/linalg";
import type { Covariance } from "../inference/covariance";
import type { Recovery } from "../recoverer";
import { addTimes, columnSquares, fresh } from "../vectors";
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

/** Rows are predicted this many at a time, which stay in the cache. */
const BLOCK_ROWS = 256;

export function createModel(summary: Summary, uncertainty: Uncertainty): Model {
  const { coefficients, noiseVariance } = summary;
  const { centres, covariances, level, rows: fitted, freedom } = uncertainty;

  function predict(input: MatrixLike): Prediction {
    const given = toMatrix(input, "rows");
    const { rows, columns } = given;
    if (columns !== centres.length) {
      throw new RangeError(
        `Each row must have ${centres.length} values, one for each column of X, but it has ${columns}`,
      );
    }
    const [mean, std, low, high] = [0, 1, 2, 3].map(() => new Float64Array(rows));
    const reach = studentQuantile(freedom);
    const least = noiseVariance * (1 + 1 / fitted);
    for (let first = 0; first < rows; first += BLOCK_ROWS) {
      const block = rowRange(given, first, first + BLOCK_ROWS);
      const offsets = centredProducts(block, centres, coefficients);
      const doubt = fresh(block.rows);
      for (const covariance of covariances) addTimes(doubt, 1, modelVariances(covariance, block, uncertainty));
      for (let i = first; i < first + block.rows; i++) {
        mean[i] = level + offsets[i - first];
        std[i] = Math.sqrt(doubt[i - first] + least);
        if (!Number.isFinite(mean[i] + std[i])) throw new RangeError(`rows[${i}] is too large for a finite prediction`);
        low[i] = mean[i] - reach * std[i];
        high[i] = mean[i] + reach * std[i];
      }
    }
    return { mean, std, low, high };
  }
  return { ...summary, predict, toJSON: () => saveModel(summary, uncertainty) };
}

/** (row − centres) · weights for each row. */
function centredProducts({ rows, columns, data }: Matrix, centres: Float64Array, weights: Float64Array): Float64Array {
  return withScratch({ multiplications: 0 }, (scratch) => {
    const [block, origins, gains] = [data, centres, weights].map((values) => scratch.put(values));
    const [shifts, ones] = [scratch.allocateZeros(columns + 1), scratch.put(fresh(columns).fill(1))];
    const [terms, sums] = [scratch.allocate(rows * columns + 1), scratch.allocate(rows)];
    scratch.kernels.shiftColumns(rows, columns, block, origins, shifts, gains, terms, columns);
    scratch.kernels.dgemm(false, false, rows, 1, columns, 1, terms, columns, ones, 1, false, sums, 1);
    return scratch.take(sums, rows);
  });
}

/** zᵀ Σ z for each standardized row z. */
function modelVariances(
  { columns, factor, diagonal }: Covariance,
  { rows, data }: Matrix,
  { centres, lengths }: Uncertainty,
): Float64Array {
  const z = { rows: columns.length, columns: rows, data: fresh(columns.length * rows) };
  const prior = fresh(rows);
  columns.forEach((j, p) => {
    const [centre, gain, variance] = [centres[j], lengths[j] > 0 ? 1 / lengths[j] : 0, diagonal?.[p] ?? 0];
    for (let i = 0; i < rows; i++) {
      const value = (data[i * centres.length + j] - centre) * gain;
      z.data[p * rows + i] = value;
      prior[i] += variance * value * value;
    }
  });
  const explained = factor.rows > 0 ? columnSquares(product(factor, z).data, rows) : fresh(rows);
  return diagonal ? prior.map((variance, i) => Math.max(variance - explained[i], 0)) : explained;
}

/** The 97.5% point of Student's t, by its series in 1 / freedom (Abramowitz and Stegun, 26.7.5). */
function studentQuantile(freedom: number): number {
  return [0.7328, 1.5896, 2.5558, 2.8225, 2.3723, 1.95996].reduce((sum, term) => sum / Math.max(freedom, 1) + term);
}
