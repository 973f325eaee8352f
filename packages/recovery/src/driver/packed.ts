// Outcomes cross between threads as a few long arrays. As thousands of small records, they take longer to send than to find.
import { type Matrix, row, stackRows } from "@sparsetune/linalg";
import type { Outcome, Status } from "../solution";

export interface Packed {
  readonly x: Matrix;
  readonly precisions: Matrix;
  /** The shape, the noise variance and the iterations of each outcome. */
  readonly numbers: Float64Array;
  readonly statuses: readonly Status[];
}

export function pack(outcomes: readonly Outcome[]): Packed {
  const numbers = new Float64Array(3 * outcomes.length);
  outcomes.forEach(({ shape, noiseVariance, iterations }, i) => {
    numbers.set([shape, noiseVariance, iterations], 3 * i);
  });
  return {
    x: stackRows(outcomes.map(({ x }) => x)),
    precisions: stackRows(outcomes.map(({ precisions }) => precisions)),
    numbers,
    statuses: outcomes.map(({ status }) => status),
  };
}

export function unpack({ x, precisions, numbers, statuses }: Packed): Outcome[] {
  return statuses.map((status, i) => ({
    x: row(x, i),
    precisions: row(precisions, i),
    shape: numbers[3 * i],
    noiseVariance: numbers[3 * i + 1],
    iterations: numbers[3 * i + 2],
    status,
  }));
}
