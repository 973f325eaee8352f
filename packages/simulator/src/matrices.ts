import {
  eigh,
  expectCount,
  expectNumber,
  expectOptions,
  type Matrix,
  multiply,
  type Random,
  randomStream,
  svd,
  tabulate,
} from "@sparsetune/linalg";

export interface Seeded {
  readonly seed: number;
}

/** Independent standard normal entries. */
export function iidMatrix(rows: number, columns: number, options: Seeded): Matrix {
  expectOptions(options, "iidMatrix", ["seed"]);
  return gaussian(rows, columns, randomStream(options.seed, "matrix"));
}

/** C_L^½ G C_R^½, where G is i.i.d. and entry (m, n) of each C is correlation^|m − n|. */
export function correlatedMatrix(
  rows: number,
  columns: number,
  options: Seeded & { readonly correlation: number },
): Matrix {
  expectOptions(options, "correlatedMatrix", ["seed", "correlation"]);
  const correlation = expectNumber(options.correlation, "correlation", { min: -1, max: 1 });
  const inner = iidMatrix(rows, columns, { seed: options.seed });
  return multiply(multiply(correlationRoot(rows, correlation), inner), correlationRoot(columns, correlation));
}

/** Random singular vectors, with singular values that fall geometrically from 1 to 1 / condition. */
export function illConditionedMatrix(
  rows: number,
  columns: number,
  options: Seeded & { readonly condition: number },
): Matrix {
  expectOptions(options, "illConditionedMatrix", ["seed", "condition"]);
  const condition = expectNumber(options.condition, "condition", { min: 1 });
  const { u, vt } = svd(iidMatrix(rows, columns, { seed: options.seed }));
  const steps = Math.max(1, u.columns - 1);
  return multiply(
    scaleColumns(u, (j) => condition ** (-j / steps)),
    vt,
  );
}

/** Independent normal entries of unit variance about the given mean. */
export function nonZeroMeanMatrix(rows: number, columns: number, options: Seeded & { readonly mean: number }): Matrix {
  expectOptions(options, "nonZeroMeanMatrix", ["seed", "mean"]);
  const mean = expectNumber(options.mean, "mean");
  return { rows, columns, data: iidMatrix(rows, columns, { seed: options.seed }).data.map((value) => value + mean) };
}

/** The product of i.i.d. matrices of sizes rows × rank and rank × columns. */
export function lowRankMatrix(rows: number, columns: number, options: Seeded & { readonly rank: number }): Matrix {
  expectOptions(options, "lowRankMatrix", ["seed", "rank"]);
  const max = Math.min(expectCount(rows, "rows"), expectCount(columns, "columns"));
  const rank = expectNumber(options.rank, "rank", { min: 1, max, integer: true });
  const random = randomStream(options.seed, "matrix");
  return multiply(gaussian(rows, rank, random), gaussian(rank, columns, random));
}

function gaussian(rows: number, columns: number, random: Random): Matrix {
  return tabulate(expectCount(rows, "rows"), expectCount(columns, "columns"), random.normal);
}

/** The symmetric square root. */
function correlationRoot(order: number, correlation: number): Matrix {
  const { values, vectors } = eigh(tabulate(order, order, (i, j) => correlation ** Math.abs(i - j)));
  return multiply(
    scaleColumns(vectors, (j) => Math.sqrt(Math.max(0, values[j]))),
    vectors,
    { transposeB: true },
  );
}

function scaleColumns({ rows, columns, data }: Matrix, factor: (column: number) => number): Matrix {
  const factors = Float64Array.from({ length: columns }, (_, j) => factor(j));
  return tabulate(rows, columns, (i, j) => data[i * columns + j] * factors[j]);
}
