// The posterior from C = noise × I + A diag(variance) Aᵀ, the covariance of y. With s = aᵀC⁻¹a, a column's
// cavity has variance 1 / s − variance, and mean m + aᵀC⁻¹(y − A m) / s.
import { type Cholesky, type Matrix, multiply, solveTriangular, transpose, tryCholesky } from "@sparsetune/linalg";
import { addTimes, columnSquares, dot, scaleColumns, sumOfSquares } from "../vectors";
import { RESOLUTION } from "./by-columns";
import type { DenseDictionary } from "./dictionary";
import type { Gaussians, Reading } from "./messages";

export function factorRows({ matrix }: DenseDictionary, sites: Gaussians, noise: number): Cholesky | undefined {
  const spread = { ...matrix, data: scaleColumns(matrix.data, sites.variance.map(Math.sqrt)) };
  const covariance = multiply(spread, spread, { transposeB: true });
  for (let i = 0; i < matrix.rows; i++) covariance.data[i * matrix.rows + i] += noise;
  return tryCholesky(covariance);
}

export function readByRows(
  dictionary: DenseDictionary,
  y: Matrix,
  sites: Gaussians,
  noise: number,
): Reading | undefined {
  const { matrix, parts, size } = dictionary;
  const factor = factorRows(dictionary, sites, noise);
  if (!factor) return undefined;
  const expected = multiply({ rows: y.rows, columns: matrix.columns, data: sites.mean }, matrix, { transposeB: true });
  const miss = { ...y, data: addTimes(y.data.slice(), -1, expected.data) };
  const weighted = transpose(factor.solve(transpose(miss)));
  const pull = multiply(weighted, matrix).data;
  const squares = columnSquares(solveTriangular(factor.lower, matrix, { lower: true }).data, matrix.columns);

  const cavities = { mean: sites.mean.slice(), variance: new Float64Array(size) };
  let freedom = matrix.rows;
  for (let j = 0; j < size; j++) {
    const s = Math.max(squares[j], 1e-100);
    freedom -= parts * sites.variance[j] * s;
    cavities.variance[j] = Math.max(1 - sites.variance[j] * s, RESOLUTION) / s;
    for (let at = j; at < pull.length; at += size) cavities.mean[at] += pull[at] / s;
  }
  return {
    cavities,
    freedom,
    noise: (noise * noise * sumOfSquares(weighted.data)) / y.rows / Math.max(freedom, RESOLUTION),
    logDensity: -0.5 * (y.rows * factor.logDeterminant + dot(miss.data, weighted.data)),
  };
}
