import fc from "fast-check";
import { eigs } from "mathjs";
import { svd, tabulate, toArrays } from "../src/node";
import {
  expectClose,
  expectOrthonormalColumns,
  families,
  flip,
  gaussian,
  geometric,
  scaleColumns,
  seeded,
  times,
  withSingularValues,
} from "./matrices";

function expectDecomposes(a) {
  const before = a.data.slice();
  const { u, singularValues, vt } = svd(a);
  expectClose(a, before, 0);
  expect(singularValues.length).toBe(Math.min(a.rows, a.columns));
  expectClose(singularValues, singularValues.map(Math.abs).sort().reverse(), 0);
  expectOrthonormalColumns(u);
  expectOrthonormalColumns(flip(vt));
  expectClose(times(scaleColumns(u, singularValues), vt), a, 1e-13, singularValues[0]);
  return singularValues;
}

const sizes = (text) => text.split(" ").map((size) => size.split("x").map(Number));

test.each(Object.keys(families))("decomposes %s matrices", (family) => {
  for (const [m, n] of sizes("1x1 1x6 6x1 2x2 3x3 4x5 9x17 9x18 33x17 70x9 80x100 127x129")) {
    expectDecomposes(families[family](m, n));
  }
});

test.each(sizes("125x125 159x170 170x161 262x259 90x400 3001x27"))("decomposes %i × %i", (m, n) => {
  expectDecomposes(gaussian(m, n));
});

test.each([
  ["repeated", (k) => Array.from({ length: k }, (_, i) => 2 - Math.floor((3 * i) / k))],
  ["clustered", (k) => Array.from({ length: k }, (_, i) => 1 - i * 1e-13)],
  ["ill-conditioned", (k) => geometric(k, 1e18)],
])("finds %s singular values", (_, spectrum) => {
  for (const [m, n] of sizes("30x41 140x131")) {
    const values = spectrum(Math.min(m, n));
    expectClose(expectDecomposes(withSingularValues(m, n, values)), values, 1e-13);
  }
});

test("agrees with mathjs on the eigenvalues of A Aᵀ", () => {
  const a = gaussian(8, 13);
  const squares = new Float64Array(eigs(toArrays(times(a, flip(a)))).values);
  expectClose(svd(a).singularValues, squares.sort().reverse().map(Math.sqrt), 1e-10);
});

test("stays thin on a very tall matrix", () => {
  expectDecomposes(gaussian(40_000, 3));
});

test("decomposes any small matrix of mixed magnitudes", () => {
  const side = fc.integer({ min: 1, max: 12 });
  const entry = fc.constantFrom(0, 0, 0, 1, -1, 2, 1e-8, 1e-16, 1e-160, 1e8);
  fc.assert(
    fc.property(side, side, fc.array(entry, { minLength: 144, maxLength: 144 }), (m, n, values) => {
      expectDecomposes(tabulate(m, n, (i, j) => values[12 * i + j]));
    }),
    seeded,
  );
});
