import type { LinearMap } from "@sparsetune/compute";
import { randomStream } from "@sparsetune/linalg";
import type { DenseSystem, FreeSystem } from "../input/system";
import { once } from "../once";
import { scaleMap } from "../scaling";
import { rootMeanSquare, scaleColumns, unitVector } from "../vectors";
import { DenseDictionary, type Dictionary, OperatorDictionary } from "./dictionary";
import type { Whitener } from "./pooled";
import { iterativeWhitener, matrixMap, orthogonalWhitener, svdWhitener } from "./whiteners";

/** A with each column multiplied by its entry of `units`. One prior is shared by the coefficients of this matrix. */
export interface View {
  readonly units: Float64Array;
  readonly map: LinearMap;
  /** What the exact method needs. */
  readonly dictionary?: Dictionary;
  /** What message passing needs. */
  whitener(): Whitener;
}

/** Columns whose lengths differ by more than this factor may be in different units. */
const UNEVEN = 3;

/** An SVD costs less than the products that conjugate gradients take, until it no longer fits in memory. */
const MOST_SVD_VALUES = 2 ** 25;

/** An operator with more columns than this would take too long to measure for the exact method. */
const MOST_MEASURED_COLUMNS = 2 ** 15;
/** Message passing does badly once a column is this much like another, as neighbours are in a blur. */
const COHERENT = 0.3;
const PROBED_COLUMNS = 16;

/**
 * Is a short column's coefficient large, because its unit is small, or is it as large as the others and hard to
 * see? Where the lengths differ, there is a view for each answer, and the evidence decides.
 */
export function denseViews({ matrix, columns, parts }: DenseSystem): View[] {
  const scale = 1 / (rootMeanSquare(matrix.data) * Math.sqrt(matrix.rows));
  const view = (units: Float64Array): Required<View> =>
    dictionaryView(new DenseDictionary({ ...matrix, data: scaleColumns(matrix.data, units) }, parts), units);
  const even = view(new Float64Array(columns).fill(scale));
  const lengths = even.dictionary.energies.subarray(0, columns).map(Math.sqrt);
  const sorted = lengths.filter((length) => length > 0).sort();
  return sorted[sorted.length - 1] > UNEVEN * sorted[0]
    ? [even, view(lengths.map((length) => scale / (length || 1)))]
    : [even];
}

export function dictionaryView(dictionary: DenseDictionary, units: Float64Array): Required<View> {
  const { matrix, parts } = dictionary;
  const make = (): Whitener =>
    matrix.data.length <= MOST_SVD_VALUES ? svdWhitener(matrix, parts) : iterativeWhitener(matrixMap(matrix), parts);
  return { units, map: matrixMap(matrix), dictionary, whitener: once(make) };
}

export function freeView({ map, columns, parts, isOrthonormal }: FreeSystem): View {
  const probe = (): Float64Array =>
    map.forward(new Float64Array(map.columns).map(randomStream(0, "operator size").normal));
  const scale = Math.sqrt(map.columns / map.rows) / (isOrthonormal ? 1 : rootMeanSquare(probe()));
  const scaled = scaleMap(map, scale);
  return {
    units: new Float64Array(columns).fill(scale),
    map: scaled,
    dictionary:
      map.columns <= MOST_MEASURED_COLUMNS && isStructured(scaled) ? new OperatorDictionary(scaled, parts) : undefined,
    whitener: once(() =>
      isOrthonormal ? orthogonalWhitener(scaled, parts, scale * scale) : iterativeWhitener(scaled, parts),
    ),
  };
}

/** Whether A is unlike a random matrix: its columns are much alike, or of uneven lengths. Judged from a few of them. */
export function isStructured({ columns, forward, adjoint }: LinearMap): boolean {
  const { integer } = randomStream(0, "structure");
  const energies: number[] = [];
  while (energies.length < PROBED_COLUMNS) {
    const j = integer(columns);
    const products = adjoint(forward(unitVector(columns, j)));
    if (products.some((value, k) => k !== j && Math.abs(value) > COHERENT * products[j])) return true;
    energies.push(products[j]);
  }
  return Math.max(...energies) > UNEVEN ** 2 * Math.min(...energies);
}
