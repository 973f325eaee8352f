import type { Matrix } from "@sparsetune/linalg";
import type { Model } from "@sparsetune/recovery";

/** Shares of the target's variance, on the rows that were fitted. Terms that do worse than the mean have one below zero. */
export interface Explained {
  readonly byAll: number;
  /** With every other coefficient set to zero, and no new fit. */
  readonly byKept: number;
}

export function explainedBy({ coefficients, support }: Model, { columns, data }: Matrix, y: Float64Array): Explained {
  function shareOf(chosen: readonly number[]): number {
    const residuals = y.map((value, i) => {
      let rest = value;
      for (const j of chosen) rest -= coefficients[j] * data[i * columns + j];
      return rest;
    });
    return 1 - (spreadOf(residuals) / spreadOf(y)) ** 2;
  }
  const used = [...coefficients.keys()].filter((j) => coefficients[j] !== 0);
  return { byAll: shareOf(used), byKept: shareOf(support) };
}

/** The sample's standard deviation. */
export function spreadOf(values: Float64Array): number {
  const mean = values.reduce((sum, value) => sum + value / values.length, 0);
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1));
}
