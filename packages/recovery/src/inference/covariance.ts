import { identity, type Matrix, solveTriangular, zeros } from "@sparsetune/linalg";
import { scaleColumns, times } from "../vectors";
import { factorColumns } from "./by-columns";
import { factorRows } from "./by-rows";
import type { Dictionary } from "./dictionary";
import { freeColumns, prefersRows } from "./exact";
import type { Fit } from "./propagate";

/**
 * The posterior covariance of the free coefficients, in the smaller of two forms: FᵀF without `diagonal`, and
 * diag(diagonal) − FᵀF with it. F is `factor`, and has a column for each of `columns`.
 */
export interface Covariance {
  readonly columns: readonly number[];
  readonly factor: Matrix;
  readonly diagonal?: Float64Array;
}

export const NO_COVARIANCE: Covariance = { columns: [], factor: zeros(0, 0) };

/** For a real dictionary. The fit has been through the same factorisation, so it cannot fail. */
export function covarianceOf(dictionary: Dictionary, { sites, noise }: Fit): Covariance {
  const columns = freeColumns(dictionary, sites);
  if (columns.length === 0) return NO_COVARIANCE;
  const variances = Float64Array.from(columns, (j) => sites.variance[j]);
  if (prefersRows(dictionary, columns)) {
    const { lower } = factorRows(dictionary, sites, noise) as { lower: Matrix };
    const whitened = solveTriangular(lower, dictionary.gather(columns), { lower: true });
    return { columns, diagonal: variances, factor: { ...whitened, data: scaleColumns(whitened.data, variances) } };
  }
  const { lower } = factorColumns(
    dictionary,
    columns,
    Array.from(variances, (variance) => noise / variance),
  ) as { lower: Matrix };
  const inverse = solveTriangular(lower, identity(columns.length), { lower: true });
  return { columns, factor: { ...inverse, data: times(inverse.data, Math.sqrt(noise)) } };
}
