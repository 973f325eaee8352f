import fc from "fast-check";
import { pinv } from "mathjs";
import { leastSquares, qr, svd, tabulate, toArrays, zeros } from "../src/node";
import {
  at,
  column,
  expectClose,
  expectOrthonormalColumns,
  families,
  flip,
  gaussian,
  geometric,
  largest,
  lowRank,
  mapEntries,
  scaleColumns,
  seeded,
  times,
  units,
  withSingularValues,
} from "./matrices";

describe("qr", () => {
  function expectFactorises(a) {
    const { q, r } = qr(a);
    expect(q.columns).toBe(Math.min(a.rows, a.columns));
    expectOrthonormalColumns(q);
    expectClose(
      r,
      mapEntries(r, (value, i, j) => (j < i ? 0 : i === j ? Math.abs(value) : value)),
      0,
    );
    // Each column is accurate in its own units.
    const factors = toArrays(flip(a)).map((values) => 1 / Math.max(largest(values), 1e-305));
    expectClose(scaleColumns(times(q, r), factors), scaleColumns(a, factors));
  }

  test.each(Object.keys(families))("factorises %s matrices", (family) => {
    for (const m of [1, 8, 9, 67]) for (const n of [1, 3, 11, 35]) expectFactorises(families[family](m, n));
  });

  test.each([
    [200, 170],
    [130, 330],
    [5000, 21],
  ])("factorises %i × %i", (m, n) => expectFactorises(gaussian(m, n)));
});

describe("leastSquares", () => {
  function expectPseudoinverse(m, n, rank, sides, seed = 0) {
    const a = rank === Math.min(m, n) ? gaussian(m, n, seed) : lowRank(m, n, rank, seed);
    const b = gaussian(m, sides, seed + 2);
    const { u, singularValues, vt } = svd(a);
    const inverses = singularValues.map((value, i) => (i < rank ? 1 / value : 0));
    const result = leastSquares(a, b);
    expect(result.rank).toBe(rank);
    expectClose(result.x, times(scaleColumns(flip(vt), inverses), times(flip(u), b)), 1e-9);
  }

  test.each([
    [1, 1, 1],
    [9, 1, 1],
    [1, 9, 1],
    [200, 130, 130],
    [200, 130, 77],
    [130, 200, 130],
    [130, 200, 129],
    [40_000, 4, 3],
  ])("gives the shortest solution for %i × %i of rank %i", (m, n, rank) => {
    for (const sides of [1, 5]) expectPseudoinverse(m, n, rank, sides);
  });

  test("gives the shortest solution for any small shape and rank", () => {
    const side = fc.integer({ min: 1, max: 20 });
    fc.assert(
      fc.property(side, side, side, fc.nat(), (m, n, rank, seed) =>
        expectPseudoinverse(m, n, Math.min(m, n, rank), 2, seed),
      ),
      seeded,
    );
  });

  test.each([
    [9, 4],
    [4, 9],
  ])("agrees with mathjs on %i × %i", (m, n) => {
    const [a, b] = [gaussian(m, n), gaussian(m, 1)];
    const pseudoinverse = pinv(toArrays(a));
    expectClose(
      leastSquares(a, b.data).x,
      times(
        tabulate(n, m, (i, j) => pseudoinverse[i][j]),
        b,
      ).data,
    );
  });

  test("answers zero for a zero matrix", () => {
    expect(leastSquares(zeros(3, 2), [1, 2, 3])).toEqual({ x: new Float64Array(2), rank: 0 });
    expect(leastSquares(zeros(2, 3), [1, 2])).toEqual({ x: new Float64Array(3), rank: 0 });
  });

  test.each([
    [40, 12],
    [12, 40],
  ])("keeps the rank of an ill-conditioned %i × %i matrix", (m, n) => {
    const a = withSingularValues(m, n, geometric(12, 1e12));
    const b = times(a, gaussian(n, 1));
    const { x, rank } = leastSquares(a, b);
    expect(rank).toBe(12);
    expectClose(times(a, x), b);
  });

  test("does not depend on the units of independent columns", () => {
    const [a, b, scales] = [gaussian(50, 20), gaussian(50, 1).data, units(20, 150)];
    const { x, rank } = leastSquares(scaleColumns(a, scales), b);
    expect(rank).toBe(20);
    expectClose(
      x.map((value, j) => value * scales[j]),
      leastSquares(a, b).x,
    );
  });

  test.each([
    [10, 25, 10],
    [30, 12, 7],
    [12, 30, 7],
  ])("fits %i × %i of rank %i as well in any units", (m, n, rank) => {
    const [a, b] = [lowRank(m, n, rank), gaussian(m, 1)];
    for (const reach of [3, 12, 150]) {
      const scaled = scaleColumns(a, units(n, reach));
      const result = leastSquares(scaled, b);
      expect(result.rank).toBe(rank);
      expectClose(times(scaled, result.x), times(a, leastSquares(a, b).x), 1e-10);
    }
  });

  test("shares a repeated column's weight, beside a column in far smaller units", () => {
    const base = gaussian(20, 2);
    const a = tabulate(20, 3, (i, j) => [1e9 * at(base, i, 0), 1e-9 * at(base, i, 1), 3e9 * at(base, i, 0)][j]);
    const { x, rank } = leastSquares(a, times(base, column([10, 1])).data);
    expect(rank).toBe(2);
    expectClose([x[0] * 1e9, x[1] * 1e-9, x[2] * 1e9], [1, 1, 3]);
  });

  test("refuses a right side of the wrong length", () => {
    expect(() => leastSquares(gaussian(3, 2), [1, 2])).toThrow("b must have 3 values");
  });
});
