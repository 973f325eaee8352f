import * as math from "mathjs";
import { inverse, solve, toArrays, toMathjs, toMatrix } from "../src/node";

test("a list of mathjs vectors gives rows, however each is stored", () => {
  const vectors = [math.matrix([1, 2]), math.matrix([[3], [4]]), math.matrix([[5, 6]]), math.sparse([0, 8])];
  expect(toArrays(toMatrix(vectors)).join(" ")).toBe("1,2 3,4 5,6 0,8");
});

test.each([
  [[math.identity(2)], "A[0][0] must be a finite number, but it is an array"],
  [math.matrix([[1, math.bignumber(2)]]), "A[0][1] must be a finite number, but it is a mathjs BigNumber, which math"],
  [math.matrix([[math.fraction(1, 3)]]), "a mathjs Fraction, which math.number converts"],
  [[[math.unit("2 cm")]], "a mathjs Unit, which its toNumber converts"],
])("entries that are not numbers are named %#", (input, message) => {
  expect(() => toMatrix(input, "A")).toThrow(message);
});

test("results come out as matrices that mathjs computes with", () => {
  const a = math.evaluate("[2, 1; 0, 4]");
  expect(math.multiply(a, toMathjs(inverse(a), math)).toString()).toBe("[[1, 0], [0, 1]]");
  expect(toMathjs(solve(a, math.matrix([4, 8])), math).toString()).toBe("[1, 2]");
  expect(toMathjs(solve(a, math.matrix([[4], [8]])), math).toString()).toBe("[[1], [2]]");
});

test("complex vectors come out with complex entries, and a list of them as rows", () => {
  const x = { re: Float64Array.of(1, 0), im: Float64Array.of(2, -1) };
  expect(toMathjs(x, math).get([0])).toEqual(math.complex(1, 2));
  expect(toMathjs([x, Float64Array.of(3, 4)], math).toString()).toBe("[[1 + 2i, -i], [3, 4]]");
});

test("a wrong call says what is needed", () => {
  expect(() => toMathjs([1])).toThrow("toMathjs(result, math)");
  expect(() => toMathjs({ x: [1] }, math)).toThrow("such as a result's x");
});
