// Test matrices, and slow, obvious arithmetic that shares nothing with the kernels.
import { identity, randomStream, tabulate, zeros } from "../src/node";

export const at = (a, i, j) => a.data[i * a.columns + j];
export const flip = (a) => tabulate(a.columns, a.rows, (i, j) => at(a, j, i));
export const column = (values) => tabulate(values.length, 1, (i) => values[i]);
export const mapEntries = (a, change) => tabulate(a.rows, a.columns, (i, j) => change(at(a, i, j), i, j));
export const scaleColumns = (a, factors) => mapEntries(a, (value, _, j) => value * factors[j]);
export const symmetrized = (a) => mapEntries(a, (value, i, j) => (value + at(a, j, i)) / 2);
const entries = (a) => a.data ?? a;

export function gaussian(rows, columns, seed = 0) {
  const random = randomStream(seed, rows, columns);
  return tabulate(rows, columns, random.normal);
}

/** Powers of ten between 10^−reach and 10^reach. */
export function units(count, reach, seed = 0) {
  const random = randomStream(seed, "units");
  return Array.from({ length: count }, () => 10 ** (reach * (2 * random.uniform() - 1)));
}

export function times(a, b) {
  const { columns } = b;
  const result = zeros(a.rows, columns);
  const [target, source] = [result.data, b.data];
  for (let i = 0; i < a.rows; i++) {
    for (let k = 0; k < a.columns; k++) {
      const factor = at(a, i, k);
      for (let j = 0; j < columns; j++) target[i * columns + j] += factor * source[k * columns + j];
    }
  }
  return result;
}

export function largest(a) {
  return entries(a).reduce((most, value) => Math.max(most, Math.abs(value)), 0);
}

/** Every entry is within `tolerance` times `scale`. NaN fails. */
export function expectClose(actual, expected, tolerance = 1e-12, scale = largest(expected)) {
  const [left, right] = [entries(actual), entries(expected)];
  if (actual.data && expected.data) expect([actual.rows, actual.columns]).toEqual([expected.rows, expected.columns]);
  expect(left.length).toBe(right.length);
  expect(largest(left.map((value, i) => value - right[i]))).toBeLessThanOrEqual(tolerance * scale);
}

export function expectOrthonormalColumns(q) {
  expectClose(times(flip(q), q), identity(q.columns), 1e-13);
}

/** A dense orthogonal matrix: the sine transform. */
function orthogonal(n) {
  return tabulate(n, n, (i, j) => Math.sqrt(2 / (n + 1)) * Math.sin((Math.PI * (i + 1) * (j + 1)) / (n + 1)));
}

export function withSingularValues(m, n, values) {
  const diagonal = tabulate(m, n, (i, j) => (i === j ? values[i] : 0));
  return times(times(orthogonal(m), diagonal), orthogonal(n));
}

export const geometric = (count, condition) =>
  Array.from({ length: count }, (_, i) => condition ** (-i / Math.max(1, count - 1)));

export const lowRank = (m, n, rank, seed = 0) => times(gaussian(m, rank, seed), gaussian(rank, n, seed + 1));

/** Matrices that are hard in different ways. */
export const families = {
  gaussian,
  zero: zeros,
  identity: (m, n) => tabulate(m, n, (i, j) => (i === j ? 1 : 0)),
  ones: (m, n) => tabulate(m, n, () => 1),
  "rank 3": (m, n) => lowRank(m, n, 3),
  hilbert: (m, n) => tabulate(m, n, (i, j) => 1 / (i + j + 1)),
  clustered: (m, n) => mapEntries(gaussian(m, n), (value, i, j) => (i === j ? 1 : 0) + 1e-14 * value),
  "glued Wilkinson": (m, n) =>
    tabulate(m, n, (i, j) => {
      if (i === j) return Math.abs((i % 21) - 10);
      if (Math.abs(i - j) > 1) return 0;
      return Math.max(i, j) % 21 ? 1 : 1e-9;
    }),
  graded: (m, n) => mapEntries(gaussian(m, n), (value, i, j) => value * 10 ** (-2 * (i + j))),
  sparse: (m, n) => mapEntries(gaussian(m, n), (value) => (value > 2 ? 1 : 0)),
  "wild columns": (m, n) => scaleColumns(gaussian(m, n), units(n, 100)),
  tiny: (m, n) => mapEntries(gaussian(m, n), (value) => value * 1e-300),
  huge: (m, n) => mapEntries(gaussian(m, n), (value) => value * 1e300),
};

/** Runs a fast-check property on the same cases every time. */
export const seeded = { seed: 1, numRuns: 150 };
