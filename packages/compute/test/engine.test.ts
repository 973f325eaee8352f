import { randomStream, toMatrix } from "@sparsetune/linalg";
import { cpuEngine, evaluate } from "../src";
import { demandAgreement, machineContract, operationContract } from "../src/contract";
import { normalGrid, positiveGrid } from "../src/contract/agreement";

describe.each(["float64", "float32"])("the CPU engine in %s", (precision) => {
  const engine = cpuEngine(precision);
  const round = precision === "float32" ? Math.fround : (value) => value;
  const random = randomStream(1);
  const expectAgreement = (inputs, routine, slack) =>
    expect(() => demandAgreement(engine, [{ label: "", inputs, routine }], slack)).not.toThrow();

  test.each(Object.entries({ ...operationContract(4), ...machineContract }))("%s", (_, check) => {
    expect(() => check(engine)).not.toThrow();
  });

  test("the posterior of a large wide matrix", () => {
    const matrix = toMatrix(normalGrid(random, 131, 290));
    const inputs = { y: normalGrid(random, 1, 131), ridge: positiveGrid(random, 1, 290) };
    expectAgreement(inputs, (ops, { y, ridge }) => ops.posterior(matrix, y, ridge), 100);
  });

  test("a tall value takes a broadcast column and a sum in bands", () => {
    const inputs = {
      a: positiveGrid(random, 4097, 3),
      b: positiveGrid(random, 4097, 1),
      c: positiveGrid(random, 1, 3),
    };
    expectAgreement(inputs, ({ add, mul, div, rowSum }, { a, b, c }) => {
      const next = div(add(mul(a, b), c), b);
      return { a: next, sums: rowSum(mul(next, b)) };
    });
  });

  test("a long sum of logarithms spans the range of the precision, and keeps special values", () => {
    const largest = precision === "float64" ? 300 : 35;
    const a = normalGrid(random, 2, 3001).map((row) =>
      row.map((value) => round(10 ** (largest * Math.tanh(value + 1)))),
    );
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
});
