import { type Matrix, stackRows, zeros } from "@sparsetune/linalg";
import { addTimes, scaleColumns, times } from "../vectors";
import { fillColumns } from "./by-columns";
import { fillRows } from "./by-rows";
import type { Dictionary } from "./dictionary";
import { freeColumns, prefersRows } from "./exact";
import { Factor } from "./factor";
import type { Fit } from "./propagate";
import type { Verdict } from "./verdict";

/**
 * The posterior covariance of the free coefficients, in the smaller of two forms: FᵀF without `diagonal`, and
 * diag(diagonal) − FᵀF with it. F is `factor`, and has a column for each of `columns`.
 */
export interface Covariance {
  readonly columns: readonly number[];
  readonly factor: Matrix;
  readonly diagonal?: Float64Array;
}

/** The covariance of an average of fits, as terms to add: each fit's own, and the spread between them. */
export function covariancesOf(dictionary: Dictionary, { parts, mean }: Verdict, unit: number): Covariance[] {
  const own = parts.flatMap(({ candidate, weight }): Covariance[] => {
    if (!candidate?.fit.sites.variance.some((variance) => variance > 0)) return [];
    const { columns, factor, diagonal } = candidate.likelihood.isPooled
      ? uncorrelated(candidate.fit)
      : covarianceOf(dictionary, candidate.fit);
    const scale = weight * unit * unit;
    return [
      {
        columns,
        factor: { ...factor, data: times(factor.data, Math.sqrt(scale)) },
        diagonal: diagonal && times(diagonal, scale),
      },
    ];
  });
  if (parts.length < 2) return own;
  const offsets = parts.map((part) => times(addTimes(part.mean.slice(), -1, mean), unit * Math.sqrt(part.weight)));
  return [...own, { columns: [...mean.keys()], factor: stackRows(offsets, mean.length) }];
}

/** Message passing knows no correlations. */
function uncorrelated({ beliefs: { variance } }: Fit): Covariance {
  return { columns: [...variance.keys()], diagonal: variance, factor: zeros(0, variance.length) };
}

/** For a real dictionary. The fit has been through the same factorisation, so it cannot fail. */
function covarianceOf(dictionary: Dictionary, { sites, noise }: Fit): Covariance {
  const columns = freeColumns(dictionary, sites);
  const variances = Float64Array.from(columns, (j) => sites.variance[j]);
  const count = columns.length;
  if (prefersRows(dictionary, columns)) {
    return Factor.use(dictionary.rows, count, (factor) => {
      fillRows(factor, dictionary.gather(columns), variances, noise);
      factor.whiten();
      const data = scaleColumns(factor.sides(count), variances);
      return { columns, diagonal: variances, factor: { rows: dictionary.rows, columns: count, data } };
    });
  }
  const gram = dictionary.gramRows(columns);
  return Factor.use(count, count, (factor) => {
    fillColumns(
      factor,
      gram,
      columns,
      Array.from(variances, (variance) => noise / variance),
    );
    factor.whiten(count);
    return { columns, factor: { rows: count, columns: count, data: times(factor.sides(count), Math.sqrt(noise)) } };
  });
}
