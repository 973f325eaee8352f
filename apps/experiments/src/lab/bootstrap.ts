import { type Matrix, multiply, randomStream, row, zeros } from "@sparsetune/linalg";
import { decibels } from "@sparsetune/recovery";
import { quantile } from "d3-array";

const RESAMPLES = 1000;
/** Resamples are drawn this many at a time, so that memory does not grow with their number. */
const GROUP = 100;

/** An estimate with its 95% interval. */
export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** A statistic of the sample itself, and of each resample. */
export interface Resampled {
  readonly value: number;
  readonly resamples: Float64Array;
}

/**
 * Each column's mean over the rows. The resamples depend only on the number of rows, so those of two methods
 * that saw the same signals are paired.
 */
export function resampleMeans(values: Matrix): Resampled[] {
  const { rows, columns } = values;
  const random = randomStream(0, "bootstrap");
  const even = { rows: 1, columns: rows, data: new Float64Array(rows).fill(1 / rows) };
  const results = Array.from(multiply(even, values).data, (value) => ({
    value,
    resamples: new Float64Array(RESAMPLES),
  }));
  for (let first = 0; first < RESAMPLES; first += GROUP) {
    const shares = zeros(GROUP, rows);
    for (let k = 0; k < GROUP; k++) {
      const share = row(shares, k);
      for (let i = 0; i < rows; i++) share[Math.floor(random.uniform() * rows)] += 1 / rows;
    }
    multiply(shares, values).data.forEach((mean, at) => {
      results[at % columns].resamples[first + Math.floor(at / columns)] = mean;
    });
  }
  return results;
}

export function inDecibels({ value, resamples }: Resampled): Resampled {
  return { value: decibels(value), resamples: resamples.map(decibels) };
}

export function difference(a: Resampled, b: Resampled): Resampled {
  return { value: a.value - b.value, resamples: a.resamples.map((value, k) => value - b.resamples[k]) };
}

export function interval({ value, resamples }: Resampled): Interval {
  return { value, low: quantile(resamples, 0.025) as number, high: quantile(resamples, 0.975) as number };
}
