import { multiplyVector, randomStream, row, tabulate, toArrays } from "@sparsetune/linalg";
import {
  bernoulliGaussian,
  compressible,
  correlatedMatrix,
  drawSamples,
  iidMatrix,
  illConditionedMatrix,
  lowRankMatrix,
  nonZeroMeanMatrix,
} from "@sparsetune/simulator";
import { fixedTuner } from "@sparsetune/tuner";
import { decibels, emVamp, omp, prepare, recover, sbl, uampSbl } from "../src";
import { distance, draw, listSupports, pooledError } from "./problems";

const seed = 3;

test.each([
  ["i.i.d., 10 dB", iidMatrix(40, 50, { seed }), bernoulliGaussian(0.2), 10],
  ["i.i.d., 50 dB", iidMatrix(40, 50, { seed }), bernoulliGaussian(0.2), 50],
  ["very wide", iidMatrix(40, 160, { seed }), bernoulliGaussian(0.04), 30],
  ["tall", iidMatrix(80, 30, { seed }), bernoulliGaussian(0.3), 15],
  ["compressible", iidMatrix(40, 50, { seed }), compressible(1.2), 30],
  ["correlated", correlatedMatrix(40, 50, { seed, correlation: 0.9 }), bernoulliGaussian(0.1), 50],
  ["non-zero mean", nonZeroMeanMatrix(40, 50, { seed, mean: 10 }), bernoulliGaussian(0.1), 50],
  ["low rank", lowRankMatrix(40, 50, { seed, rank: 26 }), bernoulliGaussian(0.1), 50],
  ["ill-conditioned", illConditionedMatrix(40, 50, { seed, condition: 1e4 }), bernoulliGaussian(0.1), 50],
])("recover is within 1 dB of the best other method: %s", (_, a, signal, snr) => {
  const { x, y, noiseVariance } = drawSamples(a, { signal, snr, seed, count: 128 });
  const vamp = emVamp(a, { iterations: 30 });
  const others = [
    uampSbl(a, { iterations: 50 }).solveMany(y),
    uampSbl(a, { iterations: 50, tuner: fixedTuner(0.5) }).solveMany(y),
    sbl(a, { iterations: 50, noiseVariance }).solveMany(y),
    toArrays(y).map((one) => vamp.solve(one)),
  ].map((results) => pooledError(results, x));
  expect(pooledError(prepare(a).recoverMany(y), x)).toBeLessThan(Math.min(...others.filter(Number.isFinite)) + 1);
});

test("at 30 dB, the support is right and the 95% intervals are honest", () => {
  const a = iidMatrix(80, 100, { seed });
  const { xs, ys, noiseVariance } = draw(a, { count: 200 });
  let [found, hits, covered, noise] = [0, 0, 0, 0];
  prepare(a)
    .recoverMany(ys)
    .forEach(({ x, std, support, ...rest }, i) => {
      const right = support.filter((j) => row(xs, i)[j] !== 0);
      found += support.length;
      hits += right.length;
      covered += right.filter((j) => Math.abs(x[j] - row(xs, i)[j]) < 1.96 * std[j]).length;
      noise += rest.noiseVariance / 200;
    });
  expect(hits / xs.data.filter((value) => value !== 0).length).toBeGreaterThan(0.94);
  expect(hits / found).toBeGreaterThan(0.98);
  expect(covered / hits).toBeCloseTo(0.95, 1.3);
  expect(noise / noiseVariance).toBeCloseTo(1, 1);
});

test("the posterior is close to the one found by listing every support", () => {
  const a = iidMatrix(14, 8, { seed });
  const truth = [1.2, 0, 0, -0.8, 0, 0.15, 0, 0];
  const { normal } = randomStream(seed);
  const y = multiplyVector(a, truth).map((value) => value + 0.2 * normal());
  const exact = listSupports(a, y, { noise: 0.04, slab: 0.7, share: 0.4 });
  const { x, std } = recover(a, y, { noiseVariance: 0.04 });
  for (const j of truth.keys()) {
    expect(Math.abs(x[j] - exact.mean[j])).toBeLessThan(0.5 * exact.std[j] + 0.01);
    expect(Math.abs(std[j] - exact.std[j])).toBeLessThan(0.025);
  }
});

test.each([
  ["sparse", bernoulliGaussian(0.1)],
  ["heavy-tailed", compressible(1.5)],
  ["gaussian", bernoulliGaussian(1)],
])("a %s signal is recognised as one", (prior, signal) => {
  const a = iidMatrix(120, 100, { seed });
  const results = prepare(a).recoverMany(drawSamples(a, { signal, snr: 40, seed, count: 10 }).y);
  expect(results.filter((result) => result.prior === prior).length).toBeGreaterThanOrEqual(7);
});

test("a short column is not taken to have a large coefficient when the rest show otherwise", () => {
  const plain = iidMatrix(60, 80, { seed });
  const a = tabulate(60, 80, (i, j) => row(plain, i)[j] * 10 ** (-j / 20));
  const { xs, ys } = draw(a, { count: 20, sparsity: 0.2 });
  expect(pooledError(prepare(a).recoverMany(ys), xs)).toBeLessThan(-2);
});

test("the order of the columns does not matter", () => {
  const a = iidMatrix(30, 50, { seed });
  const { y } = draw(a, { snr: 15 });
  const reversed = toArrays(a).map((values) => values.toReversed());
  expect(distance(recover(reversed, y).x.toReversed(), recover(a, y).x)).toBeLessThan(1e-8);
});

test("every interface gives the same, and a prepared matrix is its own copy", async () => {
  const a = iidMatrix(30, 50, { seed });
  const { y, ys } = draw(a, { count: 5 });
  const expected = recover(a, y);
  const prepared = prepare(a);
  a.data.fill(1);
  expect([prepared.recover(y), prepared.recoverMany(ys)[0], (await prepared.recoverManyAsync(ys))[0]]).toEqual([
    expected,
    expected,
    expected,
  ]);
  expect(expected).toMatchObject({ method: "exact", approximate: false, status: "converged" });
});

test("a given noise variance is used, and returned", () => {
  const a = iidMatrix(30, 50, { seed });
  const { y, noiseVariance } = draw(a);
  const [right, inflated] = [1, 100].map((factor) => recover(a, y, { noiseVariance: factor * noiseVariance }));
  expect(right.noiseVariance).toBe(noiseVariance);
  expect(inflated.std[inflated.support[0]] / right.std[inflated.support[0]]).toBeCloseTo(10, -1);
});

test("a dense matrix that is too large is refused before it is read", () => {
  const rows = new Array(20_000).fill(new Float64Array(20_000));
  for (const call of [() => recover(rows, [1]), () => uampSbl(rows), () => prepare({ re: rows, im: rows })]) {
    expect(call).toThrow(/20000 × 20000.*67,108,864 values.*(matrix-free operator|a sample of its rows)/);
  }
});

describe("the baselines", () => {
  const a = iidMatrix(80, 100, { seed });
  const { x, y } = draw(a, { snr: 50 });
  const support = [...x.keys()].filter((j) => x[j] !== 0);

  test("EM-VAMP is near its final error after ten iterations", () => {
    const errors = [...emVamp(a, { iterations: 30 }).iterates(y)].map((state) => 2 * decibels(distance(state.x, x)));
    expect([errors.length, errors[29] < -52, errors[9] < errors[29] + 1]).toEqual([30, true, true]);
  });

  test("OMP finds the support, with or without its size", () => {
    expect(omp(a, y).support).toEqual(support);
    expect(distance(omp(a, y, { nonZeros: support.length }).x, x)).toBeLessThan(0.005);
    expect(omp(a, new Array(80).fill(0))).toEqual({ x: new Float64Array(100), support: [] });
  });

  test("OMP picks by correlation, not by gain", () => {
    // After column 0, column 1 would explain all the rest, but column 2 is more like it.
    expect(
      omp(
        [
          [1, 0.99, 0],
          [0, -0.1, 0.8],
          [0, 0, 0.6],
        ],
        [1, 0.2, 0],
        { nonZeros: 2 },
      ).support,
    ).toEqual([0, 2]);
  });
});

test.each([
  ["dense", 20, 20, bernoulliGaussian(1)],
  ["near the limit", 40, 50, bernoulliGaussian(0.35)],
  ["compressible", 30, 50, compressible(2)],
])("told that there is no noise, it fits a %s signal's measurements exactly", (_, m, n, signal) => {
  const a = iidMatrix(m, n, { seed: 1 });
  const { y } = drawSamples(a, { signal, snr: Infinity, seed: 1, count: 25 });
  for (const [i, { x }] of prepare(a, { noiseVariance: 0 }).recoverMany(y).entries()) {
    expect(distance(multiplyVector(a, x), row(y, i))).toBeLessThan(1e-4);
  }
});

test("columns that greedy selection picked in error stay out of the support", () => {
  const a = correlatedMatrix(40, 50, { seed: 1, correlation: 0.9 });
  const { xs, ys } = draw(a, { snr: Infinity, count: 20 });
  const truths = toArrays(xs).map((x) => [...x.keys()].filter((j) => x[j] !== 0));
  expect(
    prepare(a)
      .recoverMany(ys)
      .map(({ support }) => support),
  ).toEqual(truths);
});
