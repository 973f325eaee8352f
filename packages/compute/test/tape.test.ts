import { multiplyVector, randomStream, toMatrix } from "@sparsetune/linalg";
import { cpuEngine, createTape, evaluate, mapValues, total } from "../src";
import { normalGrid, relativeError } from "../src/contract/agreement";
import { grid, reference } from "../src/contract/reference";

function randomGrid(rows, columns, seed, { positive = false } = {}) {
  const random = randomStream(seed);
  return positive ? grid(rows, columns, () => 0.5 + 2 * random.uniform()) : normalGrid(random, rows, columns);
}

/** A scalar that weighs every entry of the function's result differently. */
const weighted = (f) => (ops, inputs) => {
  const value = f(ops, inputs);
  const { rows, columns } = ops.shape(value);
  return total(ops, ops.mul(value, ops.constant(toMatrix(randomGrid(rows, columns, 99)))));
};

function centralDifference(loss, inputs, name) {
  const value = inputs[name];
  const shifted = (i, j, by) =>
    loss(reference, { ...inputs, [name]: value.with(i, value[i].with(j, value[i][j] + by)) })[0][0];
  return grid(value.length, value[0].length, (i, j) => (shifted(i, j, 1e-6) - shifted(i, j, -1e-6)) / 2e-6);
}

function gradientsOf(loss, inputs, precision = "float64") {
  return evaluate(cpuEngine(precision), inputs, (ops, variables) => {
    const tape = createTape(ops);
    const watched = mapValues(variables, tape.watch);
    return tape.gradients(loss(tape.ops, watched), watched);
  });
}

function expectGradients(f, inputs) {
  const loss = weighted(f);
  const [wide, narrow] = [gradientsOf(loss, inputs), gradientsOf(loss, inputs, "float32")];
  for (const name of Object.keys(inputs)) {
    const expected = centralDifference(loss, inputs, name);
    expect(relativeError(wide[name], expected)).toBeLessThan(1e-6);
    expect(relativeError(narrow[name], expected)).toBeLessThan(1e-4);
  }
}

const positive = ([rows, columns], seed) => randomGrid(rows, columns, seed, { positive: true });
const SHAPES = [
  [3, 5],
  [3, 1],
  [1, 5],
  [1, 1],
];

test.each(["add", "sub", "mul", "div", "max", "min", "greater"])("%s, under every broadcast", (name) => {
  for (const left of SHAPES) {
    for (const right of SHAPES)
      expectGradients((ops, { a, b }) => ops[name](a, b), { a: positive(left, 1), b: positive(right, 2) });
  }
});

test.each(["sqrt", "exp", "log", "tanh", "rowSum", "columnSum"])("%s", (name) => {
  for (const shape of SHAPES) expectGradients((ops, { a }) => ops[name](a), { a: positive(shape, 1) });
});

test("broadcast", () => {
  for (const shape of SHAPES)
    expectGradients((ops, { a }) => ops.broadcast(a, { rows: 3, columns: 5 }), { a: positive(shape, 1) });
});

test.each([
  [false, false],
  [false, true],
  [true, false],
  [true, true],
])("matmul with transposes %s, %s", (transposeA, transposeB) => {
  const inputs = { a: positive(transposeA ? [4, 5] : [5, 4], 1), b: positive(transposeB ? [3, 4] : [4, 3], 2) };
  expectGradients((ops, { a, b }) => ops.matmul(a, b, { transposeA, transposeB }), inputs);
});

test.each([
  [5, 6],
  [9, 3],
  [2, 9],
  [20, 23],
])("the posterior of a %d × %d matrix", (m, n) => {
  const matrix = toMatrix(randomGrid(m, n, 1));
  const inputs = { y: randomGrid(2, m, 2), ridge: positive([2, n], 3) };
  expectGradients((ops, { y, ridge }) => ops.posterior(matrix, y, ridge).mean, inputs);
  expectGradients((ops, { y, ridge }) => ops.posterior(matrix, y, ridge).variance, inputs);
  expectGradients((ops, { y, ridge }) => {
    const { mean, variance } = ops.posterior(matrix, y, ridge);
    return ops.div(1, ops.add(ops.mul(mean, mean), variance));
  }, inputs);
});

test.each([
  [5, 6],
  [3, 11],
])("the posterior of a %d × %d matrix, with one ridge for all rows", (m, n) => {
  const matrix = toMatrix(randomGrid(m, n, 1));
  const both = (ops, { y, ridge }) => {
    const { mean, variance } = ops.posterior(matrix, y, ridge);
    return ops.mul(mean, variance);
  };
  expectGradients(both, { y: randomGrid(3, m, 2), ridge: positive([1, n], 3) });
});

test("slice and join", () => {
  const rearranged = ({ slice, join, mul }, { a, b }) => {
    const joined = join([a, slice(b, 3, { rows: 3, columns: 3 }), a], { rows: 3, columns: 13 });
    return mul(joined, joined);
  };
  expectGradients(rearranged, { a: positive([3, 5], 1), b: positive([2, 7], 2) });
});

test("a map on the host, which may run a machine of its own", () => {
  const matrix = randomGrid(4, 7, 1);
  const map = {
    rows: 4,
    columns: 7,
    forward: (x) =>
      evaluate(cpuEngine(), { x: [x], matrix }, (ops, { x, matrix }) => ({
        y: ops.matmul(x, matrix, { transposeB: true }),
      })).y.data,
    adjoint: (y) => multiplyVector(matrix, y, { transposeA: true }),
  };
  const there = ({ apply, mul, tanh }, { a }) => mul(tanh(a), apply(map, tanh(apply(map, a, "forward")), "adjoint"));
  expectGradients(there, { a: randomGrid(2, 7, 2) });
});

test("values used many times, with signs that cancel and repeat", () => {
  expectGradients(
    ({ add, sub, mul, div, rowSum, tanh }, { a, b }) => {
      const shared = sub(1, div(b, a));
      return sub(sub(div(shared, add(rowSum(mul(shared, shared)), 1)), tanh(sub(a, shared))), mul(a, a));
    },
    { a: positive([3, 5], 1), b: positive([1, 5], 2) },
  );
});

test("no gradient flows through a held value, and a loss must be one number", () => {
  const inputs = { a: [[2, 3]] };
  const { a } = evaluate(cpuEngine(), inputs, (ops, { a }) => {
    const tape = createTape(ops);
    const watched = { a: tape.watch(a) };
    return tape.gradients(total(tape.ops, tape.ops.mul(watched.a, tape.hold(a))), watched);
  });
  expect([...a.data]).toEqual([2, 3]);
  expect(() => gradientsOf((_, { a }) => a, inputs)).toThrow("The loss must be 1 × 1, but it is 1 × 2");
});

test("a faded value keeps its value, and passes on a share of its gradient", () => {
  const { a, loss } = evaluate(cpuEngine(), { a: [[2, 3]] }, (base, inputs) => {
    const { ops, watch, fade, gradients } = createTape(base);
    const a = watch(inputs.a);
    const loss = total(ops, ops.mul(fade(a, 0.5), a));
    return { ...gradients(loss, { a }), loss: loss.value };
  });
  expect([...loss.data, ...a.data]).toEqual([13, 3, 4.5]);
});
