// The posterior from H = AᵀA + diag(noise / variance) over the free columns. With H = L Lᵀ, a free column's
// variance is noise × |L⁻¹ e|², and |L⁻¹ Aᵀa|² is the part of any other column a that the free ones explain.
import { type Matrix, row } from "@sparsetune/linalg";
import { copyOf, fresh, subtractAll } from "../vectors";
import type { Dictionary } from "./dictionary";
import { Factor } from "./factor";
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

/** Makes H the posterior precision of the free columns, times the noise. `gram` has their rows of AᵀA. */
export function fillColumns(
  { scratch: { values }, order, h }: Factor,
  gram: readonly Float64Array[],
  free: readonly number[],
  ridge: readonly number[],
): void {
  for (let p = 0, at = h; p < free.length; p++, at += order) {
    const products = gram[p];
    for (let q = p; q < free.length; q++) values[at + q] = products[free[q]];
    values[at + p] += ridge[p];
  }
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
  const solved = free.length > 0 ? solveFree(likelihood, free, sites, ridge) : { ...NONE_FREE, squares: fresh(size) };
  if (!solved) return undefined;
  const { x, squares } = solved;

  // Aᵀ (y − A x)
  const rest = { rows: snapshots, columns: n, data: copyOf(projected.data) };
  const gram = dictionary.gramRows(free);
  for (let l = 0; l < snapshots; l++) subtractAll(row(rest, l), gram, (p) => x[p * snapshots + l]);

  const cavities = { mean: fresh(snapshots * n), variance: fresh(size) };
  for (let j = 0; j < size; j++) {
    const unexplained = Math.max(dictionary.energies[j] - squares[j], RESOLUTION * dictionary.energies[j], 1e-100);
    cavities.variance[j] = noise / unexplained;
    for (let at = j; at < rest.data.length; at += size) cavities.mean[at] = rest.data[at] / unexplained;
  }

  let { logDeterminant } = solved;
  let [residual, penalty, freedom] = [count, 0, m];
  for (let p = 0; p < free.length; p++) {
    const j = free[p];
    const determined = Math.max(1 - ridge[p] * squares[j % size], RESOLUTION);
    freedom -= determined;
    logDeterminant -= Math.log(ridge[p]);
    cavities.variance[j % size] = (noise * squares[j % size]) / determined;
    for (let l = 0, at = j; l < snapshots; l++, at += n) {
      const shift = x[p * snapshots + l] - sites.mean[at];
      cavities.mean[at] = sites.mean[at] + shift / determined;
      residual -= x[p * snapshots + l] * (projected.data[at] + rest.data[at]);
      penalty += ridge[p] * shift * shift;
    }
  }
  residual = Math.max(residual, 0);
  const logDensity = -0.5 * (snapshots * (m * Math.log(noise) + logDeterminant) + (residual + penalty) / noise);
  return { cavities, freedom, logDensity, noise: residual / snapshots / Math.max(freedom, RESOLUTION) };
}

interface Solved {
  /** The posterior mean, with a row for each free column and a column for each snapshot. */
  readonly x: Float64Array;
  /** |L⁻¹ e|² for a free coefficient, and |L⁻¹ Aᵀa|² for any other. */
  readonly squares: Float64Array;
  readonly logDeterminant: number;
}

const NONE_FREE = { x: fresh(0), logDeterminant: 0 };

function solveFree(
  { dictionary, projected }: Projection,
  free: readonly number[],
  sites: Gaussians,
  ridge: readonly number[],
): Solved | undefined {
  const { size } = dictionary;
  const gram = dictionary.gramRows(free);
  const fixed: number[] = [];
  for (let j = 0; j < size; j++) if (sites.variance[j] === 0) fixed.push(j);
  // An imaginary part's column has the variance of its real part's, so N sides are enough. The targets follow them.
  const units = size - fixed.length;
  return Factor.use(free.length, size + projected.rows, (factor) => {
    fillColumns(factor, gram, free, ridge);
    const { values } = factor.scratch;
    for (let p = 0, start = factor.b; p < free.length; p++, start += factor.width) {
      const products = gram[p];
      for (let k = 0; k < fixed.length; k++) values[start + units + k] = products[fixed[k]];
      for (let l = 0, at = free[p]; l < projected.rows; l++, at += projected.columns) {
        values[start + size + l] = projected.data[at] + ridge[p] * sites.mean[at];
      }
    }
    const logDeterminant = factor.whiten(units);
    if (logDeterminant === undefined) return undefined;
    const found = factor.squares(size);
    const squares = fresh(size);
    for (let k = 0; k < size; k++) squares[k < units ? free[k] : fixed[k - units]] = found[k];
    return { x: factor.solved(size, projected.rows), squares, logDeterminant };
  });
}
