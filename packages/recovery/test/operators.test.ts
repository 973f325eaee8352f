import { multiplyVector, randomStream, tabulate } from "@sparsetune/linalg";
import { iidMatrix } from "@sparsetune/simulator";
import * as math from "mathjs";
import { recover, sbl, subsampledDct, subsampledFft, uampSbl } from "../src";
import { distance, draw } from "./problems";

const random = randomStream(1);
const normals = (length) => Array.from({ length }, random.normal);
const asOperator = (a, more = {}) => ({
  rows: a.rows,
  columns: a.columns,
  forward: (x) => multiplyVector(a, x),
  adjoint: (y) => multiplyVector(a, y, { transposeA: true }),
  ...more,
});
const sparse = (length, share) => new Float64Array(length).map(() => (random.uniform() < share ? random.normal() : 0));
const withNoise = (values, size) => values.map((value) => value + size * random.normal());

const cosines = (n) =>
  math
    .range(0, n)
    .toArray()
    .map((k, _, all) => all.map((t) => Math.sqrt((k ? 2 : 1) / n) * Math.cos((Math.PI * k * (t + 0.5)) / n)));
const waves = (n) =>
  math
    .range(0, n)
    .toArray()
    .map((k, _, all) => all.map((t) => math.complex({ r: n ** -0.5, phi: (-2 * Math.PI * k * t) / n })));

describe.each([[1], [2], [7], [16], [30], [[4, 8]], [[5, 3]], [[6, 1]]])("the transforms of shape %j", (shape) => {
  const [height, width] = Array.isArray(shape) ? shape : [1, shape];
  const size = height * width;
  const samples = [...random.permutation(size).slice(0, Math.ceil(size / 2))];

  test.each([false, true])("the DCT is its matrix, with inverse %p", (inverse) => {
    const whole = math.kron(cosines(height), cosines(width));
    const matrix = samples.map((i) => (inverse ? math.transpose(whole) : whole)[i]);
    const [operator, x, y] = [subsampledDct(shape, { samples, inverse }), normals(size), normals(samples.length)];
    expect(distance(operator.forward(x), multiplyVector(matrix, x))).toBeLessThan(1e-13);
    expect(distance(operator.adjoint(y), multiplyVector(matrix, y, { transposeA: true }))).toBeLessThan(1e-13);
  });

  test.each([false, true])("the FFT is its matrix, with inverse %p", (inverse) => {
    const whole = math.kron(waves(height), waves(width));
    const matrix = samples.map((i) => (inverse ? math.conj(whole[i]) : whole[i]));
    const operator = subsampledFft(shape, { samples, inverse });
    for (const [direction, factor] of [
      ["forward", matrix],
      ["adjoint", math.ctranspose(matrix)],
    ]) {
      const input = { re: normals(factor[0].length), im: normals(factor[0].length) };
      const expected = factor.map((row) =>
        math.sum(row.map((entry, j) => math.multiply(entry, math.complex(input.re[j], input.im[j])))),
      );
      const { re, im } = operator[direction](input);
      expect(distance([...re, ...im], [...math.re(expected), ...math.im(expected)])).toBeLessThan(1e-13);
    }
  });
});

test("a large subsampled DCT is recovered by message passing, with honest error bars", () => {
  const operator = subsampledDct([64, 96], { samples: random.permutation(6144).slice(0, 2000), inverse: true });
  const x = sparse(6144, 0.05);
  const result = recover(operator, withNoise(operator.forward(x), 0.005));
  expect(result).toMatchObject({ method: "message-passing", approximate: true, status: "converged", prior: "sparse" });
  expect(distance(result.x, x)).toBeLessThan(0.02);
  expect(result.noiseVariance / 0.005 ** 2).toBeCloseTo(1, 0.7);
  expect(
    result.support.filter((j) => Math.abs(result.x[j] - x[j]) < 1.96 * result.std[j]).length / result.support.length,
  ).toBeCloseTo(0.95, 1);
});

test.each([recover, (a, y) => uampSbl(a).solve(y)])(
  "a large subsampled FFT is recovered exactly, solver %#",
  (solve) => {
    const operator = subsampledFft(2048, { samples: random.permutation(2048).slice(0, 600) });
    const re = sparse(2048, 0.04);
    const im = re.map((value) => value && random.normal());
    const { x } = solve(operator, operator.forward({ re, im }));
    expect(distance([...x.re, ...x.im], [...re, ...im])).toBeLessThan(1e-4);
  },
);

test("UAMP-SBL on orthonormal rows equals its dense form, with no SVD", () => {
  const operator = subsampledDct(64, { samples: random.permutation(64).slice(0, 40) });
  const dense = tabulate(40, 64, (i, j) => operator.forward(new Float64Array(64).fill(1, j, j + 1))[i]);
  const forward = jest.fn(operator.forward);
  const { y } = draw(dense);
  expect(
    distance(
      uampSbl({ ...operator, forward }, { iterations: 20 }).solve(y).x,
      uampSbl(dense, { iterations: 20 }).solve(y).x,
    ),
  ).toBeLessThan(1e-9);
  expect(forward.mock.calls.length).toBeLessThan(30);
});

test.each([recover, (a, y) => uampSbl(a).solve(y), (a, y) => sbl(a).solve(y)])(
  "a small blur gives what its dense form does, solver %#",
  (solve) => {
    const blur = tabulate(96, 96, (i, j) => Math.exp(-0.5 * ((i - j) / 1.2) ** 2));
    const { y } = draw(blur, { snr: 40, sparsity: 0.05 });
    expect(solve(asOperator(blur), y).x).toEqual(solve(blur, y).x);
  },
);

test("a blur that is too large to write out is still solved exactly", () => {
  const size = 4200;
  const taps = [0.15, 0.6, 1, 0.6, 0.15];
  const blur = (x) => x.map((_, i) => taps.reduce((sum, tap, k) => sum + tap * (x[i + k - 2] ?? 0), 0));
  const operator = { rows: size, columns: size, forward: blur, adjoint: blur };
  const x = sparse(size, 0.01);
  const result = recover(operator, withNoise(blur(x), 0.003));
  expect(result).toMatchObject({ method: "exact", approximate: false });
  expect(distance(result.x, x)).toBeLessThan(0.005);
  expect(() => sbl(operator)).toThrow("recover takes it as it is");
});

test("a large operator whose rows are not orthonormal goes through conjugate gradients", () => {
  const dct = subsampledDct(4096, { samples: random.permutation(4096).slice(0, 2000) });
  const weigh = (values) => values.map((value, i) => value * 10 ** (-i / 2000));
  const operator = {
    rows: 2000,
    columns: 4096,
    forward: (x) => weigh(dct.forward(x)),
    adjoint: (y) => dct.adjoint(weigh(y)),
  };
  const x = sparse(4096, 0.05);
  const result = recover(operator, withNoise(operator.forward(x), 0.001));
  expect(result).toMatchObject({ method: "message-passing", approximate: true, status: "converged" });
  expect(distance(result.x, x)).toBeLessThan(0.006);
});

test("a coefficient that a large mask never measures keeps a wide error bar", () => {
  const forward = (x) => x.slice(0, 400);
  const mask = {
    rows: 400,
    columns: 800,
    orthonormalRows: true,
    forward,
    adjoint: (y) => [...y, ...new Array(400).fill(0)],
  };
  const { std } = recover(mask, withNoise(sparse(400, 0.05), 0.001));
  expect(std[700]).toBeGreaterThan(0.1);
});

test("an operator may work in place, reuse its result and round to float32", () => {
  const a = iidMatrix(20, 20, { seed: 1 });
  const kept = new Float32Array(20);
  const forward = (x) => {
    kept.set(multiplyVector(a, x));
    x.fill(NaN);
    return kept;
  };
  const { y } = draw(a);
  expect(distance(recover(asOperator(a, { forward }), y).x, recover(a, y).x)).toBeLessThan(1e-5);
});

describe("a wrong operator is refused", () => {
  const a = iidMatrix(30, 30, { seed: 1 });
  const { adjoint } = asOperator(a);
  test.each([
    [{ adjoint: (y) => multiplyVector(a, y) }, "A.adjoint does not match A.forward"],
    [{ adjoint: (y) => adjoint(y).map((value) => 1.001 * value) }, "A.adjoint does not match A.forward"],
    [{ adjoint: (y) => adjoint(y).with(29, 0) }, "A.adjoint does not match A.forward"],
    [{ orthonormalRows: true }, "declares orthonormalRows"],
    [{ adjoint: undefined }, "A.adjoint must be a function"],
    [{ forward: () => [1, 2] }, "must give 30 values, but it gave 2"],
    [{ forward: (x) => x.with(4, NaN) }, "A.forward(…)[4] must be a finite number"],
    [{ rows: undefined }, "A.rows must be an integer"],
  ])("%#", (change, message) => expect(() => recover(asOperator(a, change), normals(30))).toThrow(message));

  test("and so are repeated samples", () =>
    expect(() => subsampledDct(8, { samples: [1, 2, 1] })).toThrow("samples[2] repeats position 1"));
});
