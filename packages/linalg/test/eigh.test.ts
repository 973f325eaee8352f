import fc from "fast-check";
import { eigs } from "mathjs";
import { eigh, tabulate, toArrays } from "../src/node";
import {
  expectClose,
  expectOrthonormalColumns,
  families,
  gaussian,
  geometric,
  largest,
  scaleColumns,
  seeded,
  symmetrized,
  times,
  withSingularValues,
} from "./matrices";

function expectDecomposes(a) {
  const before = a.data.slice();
  const { values, vectors } = eigh(a);
  expectClose(a, before, 0);
  expectClose(values, values.toSorted(), 0);
  expectOrthonormalColumns(vectors);
  expectClose(times(a, vectors), scaleColumns(vectors, values), 1e-13, largest(values));
  return values;
}

test.each(Object.keys(families))("decomposes %s matrices", (family) => {
  for (const n of [1, 2, 3, 4, 5, 17, 18, 63, 127]) expectDecomposes(symmetrized(families[family](n, n)));
});

test.each([125, 126, 159, 161, 262])("decomposes order %i", (n) => {
  expectDecomposes(symmetrized(gaussian(n, n)));
});

test.each([
  ["repeated", (n) => Array.from({ length: n }, (_, i) => (i % 3) - 1)],
  ["clustered", (n) => Array.from({ length: n }, (_, i) => (i % 2) + i * 1e-13)],
  ["ill-conditioned", (n) => geometric(n, 1e18)],
])("finds %s eigenvalues", (_, spectrum) => {
  for (const n of [40, 131]) {
    const values = spectrum(n);
    expectClose(expectDecomposes(withSingularValues(n, n, values)), new Float64Array(values).sort(), 1e-13);
  }
});

test("agrees with mathjs", () => {
  const a = toArrays(symmetrized(gaussian(12, 12)));
  expectClose(eigh(a).values, new Float64Array(eigs(a).values).sort(), 1e-10);
});

test("keeps the small values of a diagonal matrix", () => {
  const diagonal = [3, -1e-40, 1e-20];
  expect([...eigh(tabulate(3, 3, (i, j) => (i === j ? diagonal[i] : 0))).values]).toEqual([-1e-40, 1e-20, 3]);
});

test("decomposes any small matrix of mixed magnitudes", () => {
  const entry = fc.constantFrom(0, 0, 0, 1, -1, 2, 1e-8, 1e-16, 1e-160, 1e8);
  const matrix = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.array(entry, { minLength: 144, maxLength: 144 }));
  fc.assert(
    fc.property(matrix, ([n, values]) => {
      expectDecomposes(tabulate(n, n, (i, j) => values[12 * Math.min(i, j) + Math.max(i, j)]));
    }),
    seeded,
  );
});

test("refuses what is not symmetric, but allows for rounding", () => {
  expect(() => eigh(gaussian(2, 3))).toThrow("A must be square, but it is 2 × 3");
  const lopsided = (excess) => tabulate(40, 40, (i, j) => (i === 35 && j === 3 ? 1 + excess : 1));
  expect(() => eigh(lopsided(0.5))).toThrow("A must be symmetric, but A[3][35] is 1 and A[35][3] is 1.5");
  expect(eigh(lopsided(1e-12)).values[39]).toBeCloseTo(40, 10);
});
