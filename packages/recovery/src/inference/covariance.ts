import { identity, type Matrix, solveTriangular, zeros } from "@sparsetune/linalg";
import { addTimes, concatenate, scaleColumns, times } from "../vectors";
import { factorColumns } from "./by-columns";
import { factorRows } from "./by-rows";
import type { DenseDictionary, Dictionary } from "./dictionary";
import { freeColumns, prefersRows } from "./exact";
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
export function covariancesOf(dictionary: DenseDictionary, { parts, mean }: Verdict, unit: number): Covariance[] {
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
  return [
    ...own,
    { columns: [...mean.keys()], factor: { rows: parts.length, columns: mean.length, data: concatenate(offsets) } },
  ];
}

/** Message passing knows no correlations. */
function uncorrelated({ beliefs: { variance } }: Fit): Covariance {
  return { columns: [...variance.keys()], diagonal: variance, factor: zeros(0, variance.length) };
}

/** For a real dictionary. The fit has been through the same factorisation, so it cannot fail. */
function covarianceOf(dictionary: Dictionary, { sites, noise }: Fit): Covariance {
  const columns = freeColumns(dictionary, sites);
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
