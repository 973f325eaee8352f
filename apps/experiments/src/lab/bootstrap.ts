import { type Matrix, multiply, randomStream } from "@sparsetune/linalg";
import { decibels } from "@sparsetune/recovery";
import { quantile } from "d3-array";

const RESAMPLES = 1000;
/** Resamples are averaged this many at a time, which bounds the memory for their weights. */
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
  const counts = resampleCounts(rows);
  const even = { rows: 1, columns: rows, data: new Float64Array(rows).fill(1 / rows) };
  const results = Array.from(multiply(even, values).data, (value) => ({
    value,
    resamples: new Float64Array(RESAMPLES),
  }));
  for (let first = 0; first < RESAMPLES; first += GROUP) {
    const shares = {
      rows: GROUP,
      columns: rows,
      data: new Float64Array(counts.subarray(first * rows, (first + GROUP) * rows)),
    };
    multiply(shares, values).data.forEach((sum, at) => {
      results[at % columns].resamples[first + Math.floor(at / columns)] = sum / rows;
    });
  }
  return results;
}

let latestCounts = new Uint8Array();

/** How often each resample holds each row. Drawing them costs more than using them, so the latest are kept. */
function resampleCounts(rows: number): Uint8Array {
  if (latestCounts.length === RESAMPLES * rows) return latestCounts;
  const random = randomStream(0, "bootstrap");
  latestCounts = new Uint8Array(RESAMPLES * rows);
  for (let start = 0; start < latestCounts.length; start += rows) {
    for (let i = 0; i < rows; i++) latestCounts[start + Math.floor(random.uniform() * rows)]++;
  }
  return latestCounts;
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
