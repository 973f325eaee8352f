// A slow, obvious arithmetic on nested arrays: the oracle of every engine.
import { inverse, type Matrix, toArrays } from "@sparsetune/linalg";
import type { Arithmetic, Binary, Operand, Shape, Unary } from "../arithmetic";
import { TINY } from "../engine";

export type Grid = number[][];

const lift = (a: Operand<Grid>): Grid => (typeof a === "number" ? [[a]] : a);
const at = (a: Grid, i: number, j: number): number => a[a.length === 1 ? 0 : i][a[0].length === 1 ? 0 : j];
const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const transpose = (a: Grid): Grid => a[0].map((_, j) => a.map((row) => row[j]));
const times = (a: Grid, x: readonly number[]): number[] => a.map((row) => sum(row.map((value, k) => value * x[k])));
const arrange = (values: readonly number[], { rows, columns }: Shape): Grid =>
  grid(rows, columns, (i, j) => values[i * columns + j]);

export function grid(rows: number, columns: number, entry: (i: number, j: number) => number): Grid {
  return Array.from({ length: rows }, (_, i) => Array.from({ length: columns }, (_, j) => entry(i, j)));
}

function binary(f: (a: number, b: number) => number): Binary<Grid> {
  return (left, right) => {
    const [a, b] = [lift(left), lift(right)];
    return grid(Math.max(a.length, b.length), Math.max(a[0].length, b[0].length), (i, j) =>
      f(at(a, i, j), at(b, i, j)),
    );
  };
}

function unary(f: (a: number) => number): Unary<Grid> {
  return (a) => a.map((row) => row.map((value) => f(value)));
}

function covariances(matrix: Matrix, ridges: Grid): Grid[] {
  const columns = transpose(toArrays(matrix));
  const gram = columns.map((column) => times(columns, column));
  return ridges.map((ridge) => toArrays(inverse(gram.map((row, i) => row.with(i, row[i] + ridge[i])))));
}

export const reference: Arithmetic<Grid> = {
  shape: (a) => ({ rows: a.length, columns: a[0].length }),
  constant: (value) => (typeof value === "number" ? [[value]] : toArrays(value)),
  tiny: [[TINY.float64]],
  broadcast: (a, { rows, columns }) => grid(rows, columns, (i, j) => at(lift(a), i, j)),
  slice: (a, start, shape) => arrange(a.flat().slice(start), shape),
  join: (parts, shape) => arrange(parts.flat(2), shape),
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
    const columns = transposeB ? b : transpose(b);
    return (transposeA ? transpose(a) : a).map((row) => times(columns, row));
  },
  posterior(matrix, y, ridge) {
    const all = covariances(matrix, ridge);
    const zs = y.map((_, i) => all[i] ?? all[0]);
    return {
      mean: zs.map((z, i) => times(z, times(transpose(toArrays(matrix)), y[i]))),
      variance: zs.map((z) => z.map((row, j) => row[j])),
    };
  },
  posteriorAdjoint(matrix, ridge, { mean, variance }) {
    const zs = covariances(matrix, ridge);
    return {
      mean: zs.map((z, i) => times(z, mean[i])),
      variance: zs.map((z, i) => times(reference.mul(z, z), variance[i])),
    };
  },
};
