import { randomStream, systemBlas, toMatrix } from "@sparsetune/linalg";
import { cpuEngine, evaluate, record } from "../src";
import { demandAgreement } from "../src/contract";
import { positiveGrid } from "../src/contract/agreement";

// Only the choice of layout is steered. The products still run on whatever this machine has.
jest.mock("@sparsetune/linalg", () => ({ ...jest.requireActual("@sparsetune/linalg"), systemBlas: jest.fn() }));

describe.each([
  ["no system BLAS", undefined],
  ["one that packs", { prefersSmallProducts: false }],
  ["one that reads in place", { prefersSmallProducts: true }],
])("a constant laid out for %s", (_, blas) => {
  beforeEach(() => systemBlas.mockReturnValue(blas));

  test.each([
    [1, 67, 71],
    [2, 300, 15],
    [3, 64, 64],
    [6, 3, 1500],
    [7, 1400, 3],
    [9, 270, 141],
    [70, 470, 75],
  ])("multiplies %d rows by %d × %d, as it is and transposed", (m, k, n) => {
    const random = randomStream(m);
    const matrix = toMatrix(positiveGrid(random, k, n));
    const inputs = { a: positiveGrid(random, m, k), b: positiveGrid(random, m, n) };
    const routine = ({ matmul, constant, sqrt }, { a, b }) => ({
      forward: matmul(a, constant(matrix)),
      again: matmul(sqrt(a), constant(matrix)),
      back: matmul(b, constant(matrix), { transposeB: true }),
    });
    for (const precision of ["float64", "float32"]) {
      expect(() => demandAgreement(cpuEngine(precision), [{ label: "", inputs, routine }])).not.toThrow();
    }
  });

  test("survives another machine's turn", () => {
    const matrix = toMatrix(positiveGrid(randomStream(1), 200, 200));
    const product = ({ matmul, constant }, { a }) => ({ b: matmul(a, constant(matrix), { transposeB: true }) });
    const machine = cpuEngine().load(record({ a: { rows: 5, columns: 200 } }, { product }));
    machine.write("a", matrix.data.subarray(0, 1000));
    machine.run("product");
    const first = machine.read("b");
    evaluate(cpuEngine(), { a: positiveGrid(randomStream(2), 400, 400) }, ({ sqrt }, { a }) => ({ a: sqrt(a) }));
    machine.run("product");
    expect(machine.read("b")).toEqual(first);
  });
});
