import { det, inv, matrix } from "mathjs";
import { cholesky, identity, NotPositiveDefiniteError, tabulate, toArrays, tryCholesky, zeros } from "../src/node";
import {
  at,
  column,
  expectClose,
  flip,
  gaussian,
  geometric,
  mapEntries,
  symmetrized,
  times,
  units,
  withSingularValues,
} from "./matrices";

const definite = (n) =>
  mapEntries(symmetrized(gaussian(n, n)), (value, i, j) => value + (i === j ? 3 * Math.sqrt(n) + 2 : 0));

test.each([1, 2, 3, 4, 5, 33, 65, 125, 128, 129, 181, 183, 270])("factorises, solves and inverts order %i", (n) => {
  const a = definite(n);
  const factor = cholesky(a);
  expectClose(a, definite(n), 0);
  expectClose(times(factor.lower, flip(factor.lower)), a);
  expectClose(
    factor.lower,
    mapEntries(factor.lower, (value, i, j) => (j > i ? 0 : i === j ? Math.abs(value) : value)),
    0,
  );
  const inverse = factor.inverse();
  expectClose(times(a, inverse), identity(n));
  expectClose(inverse, flip(inverse), 0);
  for (const sides of [1, 3, 132]) {
    const b = gaussian(n, sides);
    expectClose(times(a, factor.solve(b)), b);
  }
});

test("answers a vector with a vector, and a matrix with a matrix", () => {
  const { solve } = cholesky(definite(3));
  for (const b of [[1, 2, 3], Float32Array.of(1, 2, 3), matrix([1, 2, 3])]) {
    expect(solve(b)).toBeInstanceOf(Float64Array);
    expectClose(times(definite(3), column(solve(b))), [1, 2, 3]);
  }
  expect(solve([[1], [2], [3]])).toMatchObject({ rows: 3, columns: 1 });
  expect(() => solve([1, 2])).toThrow("b must have 3 values, one for each row of the matrix, but it has 2");
  expect(() => solve(gaussian(2, 3))).toThrow("b must have 3 rows");
});

test("agrees with mathjs", () => {
  const a = toArrays(definite(9));
  expect(cholesky(a).logDeterminant).toBeCloseTo(Math.log(det(a)), 11);
  expectClose(cholesky(a).inverse(), inv(a).flat());
});

test.each([30, 190])("does not depend on the units of its %i variables", (n) => {
  const scales = units(n, 100);
  const plain = cholesky(definite(n));
  const scaled = cholesky(mapEntries(definite(n), (value, i, j) => value * scales[i] * scales[j]));
  expectClose(
    mapEntries(scaled.lower, (value, i) => value / scales[i]),
    plain.lower,
  );
  expect(scaled.logDeterminant).toBeCloseTo(
    scales.reduce((sum, scale) => sum + 2 * Math.log(scale), plain.logDeterminant),
    8,
  );
});

test("factorises an ill-conditioned matrix", () => {
  const a = withSingularValues(50, 50, geometric(50, 1e13));
  const { lower } = cholesky(a);
  expectClose(times(lower, flip(lower)), a);
});

test.each([
  [1, 0],
  [7, 6],
  [150, 20],
  [150, 149],
  [200, 133],
])("names the failing pivot of order %i, at %i", (n, pivot) => {
  const a = mapEntries(definite(n), (value, i, j) => (i === pivot && j === pivot ? -1 : value));
  expect(() => cholesky(a)).toThrow(NotPositiveDefiniteError);
  expect(() => cholesky(a)).toThrow(
    expect.objectContaining({ pivot, message: expect.stringContaining(`A[${pivot}][${pivot}]`) }),
  );
  expect(tryCholesky(a)).toBeUndefined();
});

test("tryCholesky forgives only a matrix that is not positive definite", () => {
  expect(at(tryCholesky([[4]]).lower, 0, 0)).toBe(2);
  expect(tryCholesky(zeros(3, 3))).toBeUndefined();
  expect(tryCholesky(tabulate(3, 3, () => 1))).toBeUndefined();
  expect(() => tryCholesky(gaussian(3, 2))).toThrow("must be square");
  expect(() => tryCholesky(gaussian(3, 3))).toThrow("must be symmetric");
});

test("refuses a singular matrix whose last pivot rounds to just above zero", () => {
  expect(() =>
    cholesky([
      [2, 2],
      [2, 2],
    ]),
  ).toThrow(NotPositiveDefiniteError);
});

test("sees asymmetry among small entries beside a large one", () => {
  expect(() =>
    cholesky([
      [1e20, 0, 0],
      [0, 1, 0.9],
      [0, -0.9, 1],
    ]),
  ).toThrow("A[1][2] is 0.9 and A[2][1] is -0.9");
});
