import { type Matrix, row, tabulate } from "@sparsetune/linalg";
import { bernoulliGaussian, drawSamples, iidMatrix } from "@sparsetune/simulator";
import type { Inputs } from "../job";

export const count = (value: number): string => value.toLocaleString("en");
export const size = (m: number, n: number): string => `${count(m)} × ${count(n)}`;
export const rowsOf = (matrix: Matrix): Float64Array[] => Array.from({ length: matrix.rows }, (_, i) => row(matrix, i));

/** An i.i.d. matrix `a`, its `signals` measurements `y`, and their `noise` variance. */
export function sparseProblems(
  m: number,
  n: number,
  signals: number,
  snr = 30,
  sparsity = 0.1,
): (seed: number) => Inputs {
  return (seed) => {
    const a = iidMatrix(m, n, { seed });
    const { y, noiseVariance } = drawSamples(a, { signal: bernoulliGaussian(sparsity), snr, seed, count: signals });
    return { a, y, noise: tabulate(1, 1, () => noiseVariance) };
  };
}
