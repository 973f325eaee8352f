// The posterior from H = AᵀA + diag(noise / variance) over the free columns. With H = L Lᵀ, a free column's
// variance is noise × |L⁻¹ e|², and |L⁻¹ Aᵀa|² is the part of any other column a that the free ones explain.
import { type Cholesky, copyMatrix, type Matrix, row, solveTriangular, tryCholesky, zeros } from "@sparsetune/linalg";
import { columnSquares, subtractAll } from "../vectors";
import type { Dictionary } from "./dictionary";
import type { Gaussians, Reading } from "./messages";

/** A difference below this share of its terms is rounding. */
export const RESOLUTION = 1e-14;

/** All that this form needs of y. */
export interface Projection {
  readonly dictionary: Dictionary;
  /** Aᵀ y, with a row for each row of y. */
  readonly projected: Matrix;
  /** The energy of y. */
  readonly count: number;
}

export function factorColumns(
  dictionary: Dictionary,
  free: readonly number[],
  ridge: readonly number[],
): Cholesky | undefined {
  const gram = dictionary.gramRows(free);
  const k = free.length;
  const h = zeros(k, k);
  for (let p = 0; p < k; p++) {
    const products = gram[p];
    for (let q = 0; q < k; q++) h.data[p * k + q] = products[free[q]];
    h.data[p * k + p] += ridge[p];
  }
  return tryCholesky(h);
}

export function readByColumns(
  likelihood: Projection,
  free: readonly number[],
  sites: Gaussians,
  noise: number,
): Reading | undefined {
  const { dictionary, projected, count } = likelihood;
  const { rows: m, size } = dictionary;
  const { rows: snapshots, columns: n } = projected;
  const ridge = free.map((j) => noise / sites.variance[j % size]);
  const solved =
    free.length > 0 ? solveFree(likelihood, free, sites, ridge) : { ...NONE_FREE, squares: new Float64Array(size) };
  if (!solved) return undefined;
  const { x, squares } = solved;

  // Aᵀ (y − A x)
  const rest = copyMatrix(projected);
  const gram = dictionary.gramRows(free);
  for (let l = 0; l < snapshots; l++) subtractAll(row(rest, l), gram, (p) => x.data[p * snapshots + l]);

  const cavities = { mean: new Float64Array(snapshots * n), variance: new Float64Array(size) };
  for (let j = 0; j < size; j++) {
    const unexplained = Math.max(dictionary.energies[j] - squares[j], RESOLUTION * dictionary.energies[j], 1e-100);
    cavities.variance[j] = noise / unexplained;
    for (let at = j; at < rest.data.length; at += size) cavities.mean[at] = rest.data[at] / unexplained;
  }

  let { logDeterminant } = solved;
  let [residual, penalty, freedom] = [count, 0, m];
  for (const [p, j] of free.entries()) {
    const determined = Math.max(1 - ridge[p] * squares[j % size], RESOLUTION);
    freedom -= determined;
    logDeterminant -= Math.log(ridge[p]);
    cavities.variance[j % size] = (noise * squares[j % size]) / determined;
    for (let l = 0, at = j; l < snapshots; l++, at += n) {
      const shift = x.data[p * snapshots + l] - sites.mean[at];
      cavities.mean[at] = sites.mean[at] + shift / determined;
      residual -= x.data[p * snapshots + l] * (projected.data[at] + rest.data[at]);
      penalty += ridge[p] * shift * shift;
    }
  }
  residual = Math.max(residual, 0);
  const logDensity = -0.5 * (snapshots * (m * Math.log(noise) + logDeterminant) + (residual + penalty) / noise);
  return { cavities, freedom, logDensity, noise: residual / snapshots / Math.max(freedom, RESOLUTION) };
}

interface Solved {
  /** The posterior mean, with a row for each free column and a column for each snapshot. */
  readonly x: Matrix;
  /** |L⁻¹ e|² for a free coefficient, and |L⁻¹ Aᵀa|² for any other. */
  readonly squares: Float64Array;
  readonly logDeterminant: number;
}

const NONE_FREE = { x: zeros(0, 0), logDeterminant: 0 };

function solveFree(
  { dictionary, projected }: Projection,
  free: readonly number[],
  sites: Gaussians,
  ridge: readonly number[],
): Solved | undefined {
  const factor = factorColumns(dictionary, free, ridge);
  if (!factor) return undefined;
  const { size } = dictionary;
  const targets = zeros(free.length, projected.rows);
  const sides = zeros(free.length, size);
  const fixed: number[] = [];
  for (let j = 0; j < size; j++) if (sites.variance[j] === 0) fixed.push(j);
  for (const [p, gram] of dictionary.gramRows(free).entries()) {
    for (let l = 0, at = free[p]; l < projected.rows; l++, at += projected.columns) {
      targets.data[p * projected.rows + l] = projected.data[at] + ridge[p] * sites.mean[at];
    }
    // An imaginary part's column has the variance of its real part's, so the first N columns are enough.
    for (let k = 0; k < fixed.length; k++) sides.data[p * size + fixed[k]] = gram[fixed[k]];
    if (free[p] < size) sides.data[p * size + free[p]] = 1;
  }
  const squares = columnSquares(solveTriangular(factor.lower, sides, { lower: true }).data, size);
  return { x: factor.solve(targets), squares, logDeterminant: factor.logDeterminant };
}
