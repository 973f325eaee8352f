import { expectNumber, expectOptions, leastSquares, transpose } from "@sparsetune/linalg";
import { DenseDictionary } from "../inference/dictionary";
import { ExactLikelihood } from "../inference/exact";
import { bestSelection, type Selection, selectForward } from "../inference/greedy";
import { type Coefficients, type SignalLike, toCoefficients, toSignal } from "../input/signals";
import { type SystemLike, toDense, toSystem } from "../input/system";
import { rootMeanSquare, times } from "../vectors";

export interface OmpOptions {
  /** How many columns to pick. Without it, as many as give the shortest description of y. */
  readonly nonZeros?: number;
}

export interface OmpSolution<X = Float64Array> {
  readonly x: X;
  /** In rising order. It is shorter than `nonZeros` if fewer columns explain all of y. */
  readonly support: number[];
}

/** Orthogonal matching pursuit: least squares on columns that are picked one at a time. */
export function omp<A extends SystemLike, Y extends SignalLike>(
  a: A,
  y: Y,
  options: OmpOptions = {},
): OmpSolution<Coefficients<A, Y>> {
  expectOptions(options, "omp", ["nonZeros"]);
  const { matrix, ...sizes } = toDense(toSystem(a), "omp");
  const { nonZeros } = options;
  if (nonZeros !== undefined)
    expectNumber(nonZeros, "nonZeros", { integer: true, min: 1, max: Math.min(sizes.rows, sizes.columns) });
  const signal = toSignal(y, sizes);
  const [unit, gain] = [rootMeanSquare(signal.values.data) || 1, 1 / rootMeanSquare(matrix.data)];
  const measured = {
    rows: signal.values.columns / matrix.rows,
    columns: matrix.rows,
    data: times(signal.values.data, 1 / unit),
  };
  const dictionary = new DenseDictionary({ ...matrix, data: times(matrix.data, gain) }, sizes.parts);
  const likelihood = new ExactLikelihood(dictionary, measured);
  const { picked } = nonZeros
    ? selectionOf(likelihood, nonZeros)
    : bestSelection(likelihood, "correlation", Math.max(1, 0.75 * sizes.rows));

  const x = new Float64Array(measured.rows * matrix.columns);
  const columns = dictionary.columnsOf(picked);
  if (columns.length > 0) {
    leastSquares(dictionary.gather(columns), transpose(measured)).x.data.forEach((value, at) => {
      x[(at % measured.rows) * matrix.columns + columns[Math.floor(at / measured.rows)]] = value * unit * gain;
    });
  }
  return { x: toCoefficients(x, signal), support: picked.toSorted((i, j) => i - j) };
}

function selectionOf(likelihood: ExactLikelihood, count: number): Selection {
  let last: Selection | undefined;
  for (last of selectForward(likelihood, "correlation")) if (last.picked.length === count) break;
  return last as Selection;
}
