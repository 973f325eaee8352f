// The contract of an engine, checked against the reference arithmetic.
import { toMatrix } from "@sparsetune/linalg";
import fc from "fast-check";
import { cpuEngine, evaluate } from "../src";
import { randomGrid, reference, relativeError } from "./reference";

const BINARY = ["add", "sub", "mul", "div", "max", "min", "greater"];
const side = fc.integer({ min: 1, max: 37 });
const forAll = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 150 });

describe.each([
  ["float64", 1e-13],
  ["float32", 2e-5],
])("the CPU engine in %s", (precision, tolerance) => {
  const engine = cpuEngine(precision);
  const round = precision === "float32" ? Math.fround : (value) => value;

  function expectAgreement(inputs, routine, slack = 1) {
    const actual = evaluate(engine, inputs, routine);
    for (const [name, expected] of Object.entries(routine(reference, inputs))) {
      expect(relativeError(actual[name], expected)).toBeLessThan(slack * tolerance);
    }
  }

  /** Three positive operands, each of which may broadcast along either side. */
  const operands = fc
    .tuple(side, side, fc.array(fc.tuple(fc.boolean(), fc.boolean()), { minLength: 3, maxLength: 3 }))
    .map(([rows, columns, full]) => {
      const [a, b, c] = full.map(([down, across], i) =>
        randomGrid(down ? rows : 1, across ? columns : 1, i, { positive: true }),
      );
      return { a, b, c };
    });

  test.each(BINARY)("%s, followed by each operation on either side, under any broadcast", (inner) => {
    forAll(operands, fc.constantFrom(...BINARY), fc.boolean(), (inputs, outer, reversed) => {
      const isDivisor = outer === "div" && reversed;
      if (isDivisor && (inner === "sub" || inner === "greater")) return;
      expectAgreement(
        inputs,
        (ops, { a, b, c }) => ({ out: reversed ? ops[outer](c, ops[inner](a, b)) : ops[outer](ops[inner](a, b), c) }),
        50,
      );
    });
  });

  test("sums, inner products and sums of logarithms", () => {
    forAll(operands, (inputs) =>
      expectAgreement(inputs, ({ rowSum, columnSum, mul, log, add, broadcast, shape }, { a, b, c }) => ({
        rows: rowSum(a),
        columns: columnSum(a),
        products: rowSum(mul(a, b)),
        logs: rowSum(log(add(c, 1))),
        repeated: rowSum(broadcast(2, shape(b))),
      })),
    );
  });

  test("a long sum of logarithms spans the range of the precision, and keeps special values", () => {
    const largest = precision === "float64" ? 300 : 35;
    const a = randomGrid(2, 3001, 1).map((row) => row.map((value) => round(10 ** (largest * Math.tanh(value + 1)))));
    const sumOfLogs = ({ rowSum, log }, { a, b }) => ({ out: rowSum(log(b ? log(a) : a)) });
    expectAgreement({ a }, sumOfLogs);
    const special = evaluate(
      engine,
      {
        a: [
          [1, 2, 3],
          [0.5, 2, 3],
        ],
        b: [[0]],
      },
      sumOfLogs,
    );
    expect([...special.out.data]).toEqual([-Infinity, NaN]);
  });

  test.each([
    ["sqrt", 0, 50],
    ["exp", -80, 80],
    ["exp", -1e-3, 1e-3],
    ["log", 1e-3, 3],
    ["log", 0.999, 1.001],
    ["log", 1, 1e30],
    ["tanh", -25, 25],
    ["tanh", -1e-4, 1e-4],
  ])("%s is right to a few units in the last place on [%d, %d]", (name, low, high) => {
    const points = Array.from({ length: 2000 }, (_, i) => round(low + ((high - low) * (i + 0.5)) / 2000));
    const { out } = evaluate(engine, { a: [points] }, (ops, { a }) => ({ out: ops[name](a) }));
    const worst = Math.max(...points.map((point, i) => Math.abs(out.data[i] / Math[name](point) - 1)));
    expect(worst).toBeLessThan(4 * (precision === "float64" ? 2 ** -52 : 2 ** -23));
  });

  test.each(["sqrt", "exp", "log", "tanh"])(
    "%s treats zero, infinity, NaN and subnormal numbers as Math does",
    (name) => {
      const numerators = [0, 1, -1, 0, -1, 1e4, -1e4, precision === "float64" ? 2 ** -1060 : 2 ** -140];
      const denominators = [1, 0, 0, 0, 1, 1, 1, 1];
      const { out } = evaluate(engine, { a: [numerators], b: [denominators] }, (ops, { a, b }) => ({
        out: ops[name](ops.div(a, b)),
      }));
      const expected = numerators.map((value, i) => round(Math[name](value / denominators[i])));
      expect([...out.data]).toEqual(
        expected.map((value) => (Number.isFinite(value) ? expect.closeTo(value, 4) : value)),
      );
    },
  );

  test("products, with either factor transposed", () => {
    const length = fc.oneof(side, fc.constantFrom(1, 70, 300));
    forAll(length, side, length, fc.boolean(), fc.boolean(), (m, n, k, transposeA, transposeB) => {
      const a = transposeA ? randomGrid(k, m, 1, { positive: true }) : randomGrid(m, k, 1, { positive: true });
      const b = transposeB ? randomGrid(n, k, 2, { positive: true }) : randomGrid(k, n, 2, { positive: true });
      expectAgreement({ a, b }, (ops, { a, b }) => ({ out: ops.matmul(a, b, { transposeA, transposeB }) }));
    });
  });

  test.each([
    [1, 1],
    [7, 9],
    [30, 5],
    [3, 20],
    [13, 64],
    [120, 141],
    [131, 290],
  ])("the posterior of a %d × %d matrix", (m, n) => {
    const matrix = toMatrix(randomGrid(m, n, 1));
    const rows = n > 100 ? 1 : 3;
    const inputs = { y: randomGrid(rows, m, 2), ridge: randomGrid(rows, n, 3, { positive: true }) };
    expectAgreement(inputs, (ops, { y, ridge }) => ops.posterior(matrix, y, ridge), 100);
  });

  test.each([8, 40])("a failed factorisation of %d columns gives NaN for that problem alone", (n) => {
    const matrix = toMatrix(randomGrid(6, n, 1));
    const inputs = { y: randomGrid(2, 6, 2), ridge: [Array(n).fill(-1), Array(n).fill(1)] };
    const { mean, variance } = evaluate(engine, inputs, (ops, { y, ridge }) => ops.posterior(matrix, y, ridge));
    for (const { data } of [mean, variance]) {
      expect(data.subarray(0, n).every(Number.isNaN)).toBe(true);
      expect(data.subarray(n).every(Number.isFinite)).toBe(true);
    }
  });

  test("random programs, whose values are shared, fused and overwritten in every way", () => {
    const step = fc.tuple(
      fc.constantFrom("add", "sub", "mul", "max", "rowSum", "columnSum", "tanh"),
      fc.nat(),
      fc.nat(),
    );
    forAll(
      operands,
      fc.array(step, { minLength: 1, maxLength: 25 }),
      fc.array(fc.nat(), { minLength: 4, maxLength: 4 }),
      (inputs, steps, picks) =>
        expectAgreement(
          inputs,
          (ops, { a, b, c }) => {
            const values = [a, b, c];
            const recent = (index) => values.at(-1 - (index % Math.min(5, values.length)));
            for (const [name, i, j] of steps) values.push(ops[name](recent(i), recent(j)));
            // Added to one so that the tolerance is not relative to a cancellation.
            const pick = (i) => ops.add(ops.tanh(ops.mul(values[picks[i] % values.length], 1e-3)), 2);
            const all = (value) => ops.columnSum(ops.rowSum(value));
            return { first: pick(0), second: pick(1), a: ops.mul(a, all(pick(2))), b: ops.add(b, all(pick(3))) };
          },
          100,
        ),
    );
  });
});
