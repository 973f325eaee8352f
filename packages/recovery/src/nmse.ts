import {
  isMatrixLike,
  type Matrix,
  type MatrixLike,
  row,
  toMatrix,
  toVector,
  type VectorLike,
} from "@sparsetune/linalg";
import { rootMeanSquare } from "./vectors";

/**
 * The normalised mean squared error ‖x̂ − x‖² / ‖x‖² of one signal, or its mean over rows: the paper's
 * equation (14). It is a ratio; `decibels` converts it.
 */
export function nmse(estimate: VectorLike | MatrixLike, truth: VectorLike | MatrixLike): number {
  const [estimates, truths] = [asRows(estimate, "estimate"), asRows(truth, "truth")];
  if (estimates.rows !== truths.rows || estimates.columns !== truths.columns) {
    throw new RangeError(
      `estimate is ${estimates.rows} × ${estimates.columns}, but truth is ${truths.rows} × ${truths.columns}`,
    );
  }
  let sum = 0;
  for (let i = 0; i < truths.rows; i++) {
    const signal = row(truths, i);
    const size = rootMeanSquare(signal);
    if (size === 0)
      throw new RangeError(`truth${truths.rows > 1 ? `[${i}]` : ""} is all zeros, so its relative error is undefined`);
    sum += (rootMeanSquare(row(estimates, i).map((value, j) => value - signal[j])) / size) ** 2;
  }
  return sum / truths.rows;
}

/** A ratio of powers in decibels. */
export function decibels(ratio: number): number {
  return 10 * Math.log10(ratio);
}

function asRows(input: VectorLike | MatrixLike, name: string): Matrix {
  if (isMatrixLike(input)) return toMatrix(input as MatrixLike, name);
  const data = toVector(input, name);
  return { rows: 1, columns: data.length, data };
}
