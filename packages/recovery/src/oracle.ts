import {
  expectNumber,
  expectOptions,
  leastSquares,
  type MatrixLike,
  tabulate,
  toMatrix,
  toVector,
  type VectorLike,
} from "@sparsetune/linalg";

export interface OracleOptions {
  /** The indices of the non-zero coefficients. */
  readonly support: ArrayLike<number>;
  readonly noiseVariance: number;
  /** The variance of a non-zero coefficient; 1 by default. */
  readonly signalVariance?: number;
}

/** The posterior mean given the true support and variances: a bound on any solver's mean squared error. */
export function supportOracle(a: MatrixLike, y: VectorLike, options: OracleOptions): Float64Array {
  expectOptions(options, "supportOracle", ["support", "noiseVariance", "signalVariance"]);
  const { rows, columns, data } = toMatrix(a, "A");
  const measured = toVector(y, "y");
  if (measured.length !== rows)
    throw new RangeError(`y must have ${rows} values, one for each row of A, but it has ${measured.length}`);
  if (typeof options.support?.length !== "number") throw new TypeError("support must be an array of column indices");
  const indices = Array.from(options.support, (index, k) =>
    expectNumber(index, `support[${k}]`, { integer: true, min: 0, max: columns - 1 }),
  );
  const support = [...new Set(indices)];
  const noiseVariance = expectNumber(options.noiseVariance, "noiseVariance", { min: 0 });
  const ridge = Math.sqrt(noiseVariance / expectNumber(options.signalVariance ?? 1, "signalVariance", { above: 0 }));

  const estimate = new Float64Array(columns);
  if (support.length === 0) return estimate;
  // Ridge regression as least squares on [A; ridge I], which also holds with no noise.
  const stacked = tabulate(rows + support.length, support.length, (i, k) =>
    i < rows ? data[i * columns + support[k]] : i - rows === k ? ridge : 0,
  );
  const target = new Float64Array(stacked.rows);
  target.set(measured);
  leastSquares(stacked, target).x.forEach((value, k) => {
    estimate[support[k]] = value;
  });
  return estimate;
}
