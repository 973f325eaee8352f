// The posterior from C = noise × I + A diag(variance) Aᵀ, the covariance of y. With s = aᵀC⁻¹a, a column's
// cavity has variance 1 / s − variance, and mean m + aᵀC⁻¹(y − A m) / s.
import type { Matrix } from "@sparsetune/linalg";
import { copyOf, fresh, sumOfSquares } from "../vectors";
import { RESOLUTION } from "./by-columns";
import type { DenseDictionary } from "./dictionary";
import { Factor } from "./factor";
import type { Gaussians, Reading } from "./messages";

/** Makes H the covariance of y, and puts A at the start of B. */
export function fillRows(
  { scratch, order, width, h, b }: Factor,
  a: Matrix,
  variances: Float64Array,
  noise: number,
): void {
  const { kernels } = scratch;
  const { rows, columns } = a;
  for (let i = 0; i < rows; i++) scratch.values.set(a.data.subarray(i * columns, (i + 1) * columns), b + i * width);
  // The free columns, each times its deviation, as rows.
  const spread = scratch.allocate(columns * order);
  kernels.copyBlock(columns, order, 8 * b, 1, width, spread, order);
  let free = 0;
  for (let j = 0; j < columns; j++) {
    const variance = variances[j % variances.length];
    if (variance > 0)
      kernels.scaleInto(order, Math.sqrt(variance), spread + 8 * j * order, spread + 8 * free++ * order);
  }
  kernels.addUpperGram(order, free, 1, spread, order, 8 * h, order);
  scratch.top = spread;
  for (let i = 0; i < rows; i++) scratch.values[h + i * order + i] += noise;
}

export function readByRows(
  { matrix, parts, size }: DenseDictionary,
  y: Matrix,
  sites: Gaussians,
  noise: number,
): Reading | undefined {
  const { rows: m, columns: n } = matrix;
  return Factor.use(m, n + y.rows, (factor) => {
    const { scratch, width } = factor;
    const { dgemm, copyBlock } = scratch.kernels;
    fillRows(factor, matrix, sites.variance, noise);
    // B is [A, y − A m].
    const [a, misses] = [8 * factor.b, 8 * (factor.b + n)];
    const [measured, means] = [scratch.put(y.data), scratch.put(sites.mean)];
    dgemm(false, true, y.rows, m, n, -1, means, n, a, width, true, measured, m);
    copyBlock(m, y.rows, measured, 1, m, misses, width);

    const logDeterminant = factor.whiten();
    if (logDeterminant === undefined) return undefined;
    const squares = factor.squares(n + y.rows);
    dgemm(true, false, y.rows, n, m, 1, misses, width, a, width, false, means, n);
    const pull = factor.read(means, y.rows * n);

    const cavities = { mean: copyOf(sites.mean), variance: fresh(size) };
    let freedom = m;
    for (let j = 0; j < size; j++) {
      const s = Math.max(squares[j], 1e-100);
      freedom -= parts * sites.variance[j] * s;
      cavities.variance[j] = Math.max(1 - sites.variance[j] * s, RESOLUTION) / s;
      for (let at = j; at < pull.length; at += size) cavities.mean[at] += pull[at] / s;
    }
    return {
      cavities,
      freedom,
      noise: (noise * noise * sumOfSquares(factor.solved(n, y.rows))) / y.rows / Math.max(freedom, RESOLUTION),
      logDensity: -0.5 * (y.rows * logDeterminant + squares.subarray(n).reduce((sum, square) => sum + square)),
    };
  });
}
