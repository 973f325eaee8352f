// A slow, obvious arithmetic on nested arrays, with mathjs for the linear algebra: the engines' oracle.
import { randomStream, toArrays } from "@sparsetune/linalg";
import { inv, multiply, transpose } from "mathjs";

const lift = (a) => (typeof a === "number" ? [[a]] : a);
const shape = (a) => ({ rows: a.length, columns: a[0].length });
const at = (a, i, j) => a[a.length === 1 ? 0 : i][a[0].length === 1 ? 0 : j];
const sum = (values) => values.reduce((a, b) => a + b, 0);

export const grid = (rows, columns, entry) =>
  Array.from({ length: rows }, (_, i) => Array.from({ length: columns }, (_, j) => entry(i, j)));

export function randomGrid(rows, columns, seed, { positive = false } = {}) {
  const random = randomStream(seed);
  return grid(rows, columns, () => (positive ? 0.5 + 2 * random.uniform() : random.normal()));
}

const binary = (f) => (left, right) => {
  const [a, b] = [lift(left), lift(right)];
  return grid(Math.max(a.length, b.length), Math.max(a[0].length, b[0].length), (i, j) => f(at(a, i, j), at(b, i, j)));
};
const unary = (f) => (a) => a.map((row) => row.map((value) => f(value)));

function covariance(matrix, ridge) {
  const a = toArrays(matrix);
  return inv(multiply(transpose(a), a).map((row, i) => row.map((value, j) => value + (i === j ? ridge[i] : 0))));
}

export const reference = {
  shape,
  constant: (value) => (typeof value === "number" ? [[value]] : toArrays(value)),
  tiny: [[1e-100]],
  broadcast: (a, { rows, columns }) => grid(rows, columns, (i, j) => at(lift(a), i, j)),
  slice: (a, start, { rows, columns }) => grid(rows, columns, (i, j) => a.flat()[start + i * columns + j]),
  join: (parts, { rows, columns }) => grid(rows, columns, (i, j) => parts.flat(2)[i * columns + j]),
  apply: (map, a, direction) => a.map((row) => [...map[direction](new Float64Array(row))]),
  add: binary((a, b) => a + b),
  sub: binary((a, b) => a - b),
  mul: binary((a, b) => a * b),
  div: binary((a, b) => a / b),
  max: binary(Math.max),
  min: binary(Math.min),
  greater: binary((a, b) => Number(a > b)),
  sqrt: unary(Math.sqrt),
  exp: unary(Math.exp),
  log: unary(Math.log),
  tanh: unary(Math.tanh),
  rowSum: (a) => a.map((row) => [sum(row)]),
  columnSum: (a) => [transpose(a).map(sum)],
  matmul(a, b, { transposeA = false, transposeB = false } = {}) {
    const [rows, columns] = [transposeA ? transpose(a) : a, transposeB ? b : transpose(b)];
    return rows.map((row) => columns.map((column) => sum(row.map((value, k) => value * column[k]))));
  },
  posterior(matrix, y, ridge) {
    const zs = y.map((_, i) => covariance(matrix, ridge[i] ?? ridge[0]));
    return {
      mean: zs.map((z, i) => multiply(z, multiply(transpose(toArrays(matrix)), y[i]))),
      variance: zs.map((z) => z.map((row, j) => row[j])),
    };
  },
};

/** The largest difference, relative to the largest expected value. */
export function relativeError(actual, expected) {
  expect({ rows: actual.rows, columns: actual.columns }).toEqual(shape(expected));
  const values = expected.flat();
  const scale = values.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-300);
  return values.reduce((worst, value, i) => Math.max(worst, Math.abs(actual.data[i] - value)), 0) / scale;
}
