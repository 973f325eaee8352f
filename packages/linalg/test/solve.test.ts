import fc from "fast-check";
import { inv, lusolve } from "mathjs";
import { identity, inverse, SingularMatrixError, solve, solveTriangular, tabulate, toArrays, zeros } from "../src/node";
import {
  column,
  expectClose,
  families,
  flip,
  gaussian,
  geometric,
  largest,
  lowRank,
  mapEntries,
  seeded,
  times,
  units,
  withSingularValues,
} from "./matrices";

describe("solve and inverse", () => {
  test.each([1, 2, 3, 8, 9, 17, 64, 125, 131, 183, 270])("handle order %i", (n) => {
    const a = gaussian(n, n);
    expectClose(times(a, inverse(a)), identity(n), 1e-10);
    for (const sides of [1, 2, 7]) {
      const b = gaussian(n, sides, 1);
      const x = solve(a, b);
      expectClose(times(a, x), b, 1e-12, largest(x));
      expectClose(b, gaussian(n, sides, 1), 0);
    }
    expectClose(a, gaussian(n, n), 0);
  });

  test("agree with mathjs", () => {
    const a = toArrays(gaussian(11, 11));
    const b = [...gaussian(11, 1).data];
    expectClose(inverse(a), inv(a).flat());
    expectClose(solve(a, b), lusolve(a, b).flat());
  });

  test("pivot past zeros", () => {
    const shift = tabulate(21, 21, (i, j) => (j === (i + 5) % 21 ? 1 : 0));
    expectClose(inverse(shift), flip(shift), 0);
  });

  test.each([2, 20, 140])("do not depend on the units of %i rows and columns", (n) => {
    const [rows, columns] = [units(n, 75, 1), units(n, 75, 2)];
    const a = gaussian(n, n);
    const scaled = mapEntries(a, (value, i, j) => value * rows[i] * columns[j]);
    expectClose(
      mapEntries(inverse(scaled), (value, i, j) => value * columns[i] * rows[j]),
      inverse(a),
      1e-10,
    );
    expectClose(
      solve(scaled, rows).map((value, i) => value * columns[i]),
      solve(
        a,
        rows.map(() => 1),
      ),
      1e-10,
    );
  });

  test.each([3, 8])("accept a chain of %i unit conversions, which equilibration leaves ill-conditioned", (n) => {
    const chain = tabulate(n, n, (i, j) => (i === j ? 1 : j === i + 1 ? -1e20 : 0));
    const expected = tabulate(n, n, (i, j) => (j >= i ? 1 : 0));
    expectClose(
      mapEntries(inverse(chain), (value, i, j) => value * 1e20 ** (i - j)),
      expected,
    );
    expectClose(
      mapEntries(flip(inverse(flip(chain))), (value, i, j) => value * 1e20 ** (i - j)),
      expected,
    );
  });

  test.each([10, 150])("solve an ill-conditioned system of order %i with a small residual", (n) => {
    const a = withSingularValues(n, n, geometric(n, 1e12));
    const b = times(a, gaussian(n, 1));
    expectClose(times(a, solve(a, b)), b);
  });

  test.each([
    ["zero", zeros(1, 1)],
    ["ones", families.ones(5, 5)],
    ["counting", tabulate(3, 3, (i, j) => 3 * i + j + 1)],
    ["tenths", tabulate(3, 3, (i, j) => (3 * i + j + 1) / 10)],
    ["empty column", mapEntries(gaussian(12, 12), (value, _, j) => (j === 4 ? 0 : value))],
    ["hilbert", families.hilbert(20, 20)],
    ["rank 139 of 140", lowRank(140, 140, 139)],
  ])("refuse the singular %s matrix", (_, a) => {
    expect(() => inverse(a)).toThrow(SingularMatrixError);
    expect(() => solve(a, new Float64Array(a.rows))).toThrow("A is singular");
  });

  test("refuse any product through a smaller size", () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 24 }), fc.nat(), (n, seed) => {
        expect(() => inverse(lowRank(n, n, n - 1, seed))).toThrow(SingularMatrixError);
      }),
      seeded,
    );
  });

  test("refuse wrong shapes, and answers beyond float64", () => {
    expect(() => inverse(gaussian(2, 3))).toThrow("A must be square, but it is 2 × 3");
    expect(() => solve(identity(2), [1, 2, 3])).toThrow("b must have 2 values");
    expect(() => solve([[1e-300]], [1e300])).toThrow("too large for float64");
  });
});

describe("solveTriangular", () => {
  test.each([
    [true, false],
    [true, true],
    [false, false],
    [false, true],
  ])("with lower %s and transposed %s", (lower, transposed) => {
    for (const n of [1, 2, 4, 7, 128, 133]) {
      const full = mapEntries(gaussian(n, n), (value, i, j) => (i === j ? n + 4 + value : value));
      const triangle = mapEntries(full, (value, i, j) => ((lower ? j <= i : j >= i) ? value : 0));
      const t = transposed ? flip(triangle) : triangle;
      for (const b of [gaussian(n, 5), gaussian(n, 130)]) {
        expectClose(times(t, solveTriangular(full, b, { lower, transposed })), b);
      }
      const b = gaussian(n, 1);
      expectClose(times(t, column(solveTriangular(full, b.data, { lower, transposed }))), b);
    }
  });

  test("names a zero on the diagonal, and checks its options", () => {
    const t = tabulate(2, 2, (i) => 1 - i);
    expect(() => solveTriangular(t, [1, 1], { lower: false })).toThrow("T is singular: T[1][1] is 0");
    expect(() => solveTriangular(t, [1, 1], {})).toThrow("lower must be true or false, but it is undefined");
    expect(() => solveTriangular(t, [1, 1], { upper: true })).toThrow('no option "upper"');
  });
});
