import { complex, matrix, sparse } from "mathjs";
import * as linalg from "../src/node";

const { expectChoice, expectCount, expectFlag, expectNumber, expectOptions, toArrays, toMatrix, toVector } = linalg;
const rows = [
  [1, 2, 3],
  [4, 5, 6],
];

describe("matrices", () => {
  test.each([
    ["arrays", rows],
    ["typed rows", [Float32Array.of(1, 2, 3), Int32Array.of(4, 5, 6)]],
    ["a dense mathjs matrix", matrix(rows)],
    ["a sparse mathjs matrix", sparse(rows)],
    ["a record of plain numbers", { rows: 2, columns: 3, data: rows.flat() }],
  ])("come from %s", (_, input) => {
    expect(toMatrix(input)).toEqual({ rows: 2, columns: 3, data: Float64Array.of(1, 2, 3, 4, 5, 6) });
  });

  test.each([
    [[[1, Number.NaN]], RangeError, "A[0][1] must be a finite number, but it is NaN"],
    [
      { rows: 2, columns: 1, data: Float64Array.of(1, -Infinity) },
      RangeError,
      "A[1][0] must be a finite number, but it is -Infinity",
    ],
    [[[1], ["2"]], TypeError, 'A[1][0] must be a finite number, but it is the text "2"'],
    [[[null]], TypeError, "but it is null"],
    [[[1n]], TypeError, "the BigInt 1"],
    [matrix([[complex(1, 1)]]), TypeError, "but it is the complex number 1 + i"],
    [[[1, 2], [3]], RangeError, "A is ragged: A[1] has 1 values, and A[0] has 2"],
    [[], RangeError, "A is empty"],
    [[[]], RangeError, "A is empty"],
    [[1, 2], TypeError, "A[0] must be a row of numbers"],
    ["1 2", TypeError, "A must be an array of rows or a matrix"],
    [undefined, TypeError, "but it is undefined"],
    [{ rows: 2, columns: 2, data: new Float64Array(3) }, RangeError, "A is said to be 2 × 2, but it holds 3 values"],
  ])("refuse bad input %#", (input, Kind, message) => {
    expect(() => toMatrix(input, "A")).toThrow(Kind);
    expect(() => toMatrix(input, "A")).toThrow(message);
  });

  test.each([
    "cholesky",
    "tryCholesky",
    "eigh",
    "svd",
    "qr",
    "inverse",
    "solve",
    "leastSquares",
    "multiply",
    "transpose",
  ])("are checked by %s", (name) =>
    expect(() => Reflect.get(linalg, name)([[Number.NaN]], [[1]])).toThrow("A[0][0] must be a finite number"),
  );

  test("have views of their rows", () => {
    const a = toMatrix(rows);
    expect([...linalg.row(a, 1)]).toEqual([4, 5, 6]);
    expect(toArrays(linalg.rowRange(a, 1, 9))).toEqual([[4, 5, 6]]);
  });
});

describe("vectors", () => {
  test.each([[[1, 2]], [Int8Array.of(1, 2)], [matrix([1, 2])], [[[1], [2]]], [toMatrix([[1, 2]])]])(
    "come from form %#",
    (input) => {
      expect(toVector(input)).toEqual(Float64Array.of(1, 2));
    },
  );

  test("are copies", () => {
    const original = Float64Array.of(1);
    toVector(original)[0] = 2;
    expect(original[0]).toBe(1);
  });

  test.each([
    [[1, Infinity], "y[1] must be a finite number"],
    [[], "y is empty"],
    [3, "y must be an array of numbers, but it is 3"],
    [rows, "y must be a vector, but it is 2 × 3"],
  ])("refuse bad input %#", (input, message) => expect(() => toVector(input, "y")).toThrow(message));
});

describe("options", () => {
  test("pass through when they are right", () => {
    expect(expectNumber(1, "rate", { min: 1, max: 1, above: 0 })).toBe(1);
    expect(expectCount(3, "size")).toBe(3);
    expect(expectFlag(false, "lower")).toBe(false);
    expect(expectChoice("b", "kind", ["a", "b"])).toBe("b");
    expect(() => expectOptions({ a: 1 }, "f", ["a", "b"])).not.toThrow();
  });

  test.each([
    [
      "rate must be a finite number, above 0 and at most 1, but it is 0",
      () => expectNumber(0, "rate", { above: 0, max: 1 }),
    ],
    ["rate must be a finite number, but it is NaN", () => expectNumber(Number.NaN, "rate")],
    ['rate must be a finite number, but it is the text "1"', () => expectNumber("1", "rate")],
    ["size must be an integer, at least 1, but it is 1.5", () => expectCount(1.5, "size")],
    ["lower must be true or false, but it is 1", () => expectFlag(1, "lower")],
    ['kind must be "a" or "b", but it is the text "c"', () => expectChoice("c", "kind", ["a", "b"])],
    ['f has no option "c"; it takes a, b', () => expectOptions({ c: 1 }, "f", ["a", "b"])],
    ["The options of f must be an object, but they are null", () => expectOptions(null, "f", [])],
  ])("say: %s", (message, check) => expect(check).toThrow(message));
});
