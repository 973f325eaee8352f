import fc from "fast-check";
import { multiply as mathjsMultiply } from "mathjs";
import { multiply, multiplyVector, toArrays, transpose } from "../src/node";
import { expectClose, flip, gaussian, seeded, times } from "./matrices";

function expectProducts(m, k, n) {
  const [a, b] = [gaussian(m, k, 1), gaussian(k, n, 2)];
  const expected = times(a, b);
  for (const transposeA of [false, true]) {
    for (const transposeB of [false, true]) {
      const product = multiply(transposeA ? flip(a) : a, transposeB ? flip(b) : b, { transposeA, transposeB });
      expectClose(product, expected, 1e-14, k);
    }
  }
}

test("multiplies any small shape, with each transpose", () => {
  const side = fc.integer({ min: 1, max: 13 });
  fc.assert(fc.property(side, side, side, expectProducts), seeded);
});

test.each([
  ["one row", 1, 70, 45],
  ["three rows", 3, 70, 45],
  ["one column", 45, 70, 1],
  ["an inner product", 1, 1001, 1],
  ["an outer product", 37, 1, 41],
  ["exactly one block", 8, 256, 128],
  ["more than one block", 9, 257, 129],
  ["a large job", 131, 260, 133],
  ["a large job with few rows", 3, 900, 801],
])("multiplies %s", (_, m, k, n) => expectProducts(m, k, n));

test("multiplies a matrix by itself", () => {
  const a = gaussian(7, 5);
  expectClose(multiply(a, a, { transposeA: true }), times(flip(a), a));
});

test("agrees with mathjs", () => {
  const [a, b] = [toArrays(gaussian(6, 9)), toArrays(gaussian(9, 5))];
  expectClose(multiply(a, b), mathjsMultiply(a, b).flat());
});

test("multiplies vectors and transposes", () => {
  const [a, x] = [gaussian(6, 9), gaussian(9, 1)];
  expectClose(multiplyVector(a, x.data), times(a, x));
  expectClose(multiplyVector(flip(a), x.data, { transposeA: true }), times(a, x));
  expectClose(transpose(a), flip(a), 0);
});

test("refuses inner sizes that differ, and a misspelt option", () => {
  const a = gaussian(2, 3);
  expect(() => multiply(a, a)).toThrow("Cannot multiply 2 × 3 by 2 × 3");
  expect(() => multiplyVector(a, [1, 2])).toThrow("Cannot multiply 2 × 3 by 2 × 1");
  expect(() => multiply(a, a, { transpose: true })).toThrow('no option "transpose"');
  expect(() => multiplyVector(a, [1, 2, 3], { transposeB: true })).toThrow('no option "transposeB"');
});
