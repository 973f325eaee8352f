import { multiply, row, rowRange } from "@sparsetune/linalg";
import {
  bernoulliGaussian,
  bernoulliHeavyTailed,
  bernoulliSigns,
  compressible,
  correlatedMatrix,
  drawSamples,
  paperDataset,
} from "../src";

const a = correlatedMatrix(20, 50, { seed: 1, correlation: 0.5 });
const energy = (values) => values.reduce((sum, value) => sum + value * value, 0);
const nonZeros = (values) => values.filter((value) => value !== 0).length;

test.each([
  ["Bernoulli-Gaussian", bernoulliGaussian(0.2)],
  ["very sparse", bernoulliGaussian(0.01)],
  ["compressible", compressible(1)],
  ["±1", bernoulliSigns(0.2)],
  ["heavy-tailed", bernoulliHeavyTailed(0.5)],
])("%s samples have the SNR asked for", (_, signal) => {
  const { x, y, noiseVariance } = drawSamples(a, { signal, snr: 17, seed: 2, count: 20000 });
  const clean = multiply(x, a, { transposeB: true }).data;
  const noise = energy(y.data.map((value, at) => value - clean[at]));
  expect(Math.abs(10 * Math.log10(energy(clean) / noise) - 17)).toBeLessThan(0.25);
  expect(noise / y.data.length / noiseVariance).toBeCloseTo(1, 1.5);
});

test("each position is non-zero with the given probability", () => {
  const { x } = drawSamples(a, { signal: bernoulliGaussian(0.2), snr: 10, seed: 3, count: 5000 });
  for (const column of [0, 1, 25, 49]) {
    expect(nonZeros(x.data.filter((_, at) => at % 50 === column)) / 5000).toBeCloseTo(0.2, 1.4);
  }
});

test("no signal is all zero, however sparse", () => {
  const { x } = drawSamples(a, { signal: bernoulliGaussian(1e-12), snr: 10, seed: 3, count: 200 });
  for (let i = 0; i < 200; i++) expect(nonZeros(row(x, i))).toBe(1);
});

test("a compressible signal falls as a power of its rank", () => {
  const { x } = drawSamples(a, { signal: compressible(1.5), snr: Infinity, seed: 3 });
  const sizes = x.data.map(Math.abs).sort().reverse();
  expect(sizes[3] / sizes[0]).toBeCloseTo(1 / 8, 12);
});

test("any range of samples is the same as in the whole set", () => {
  const options = { signal: bernoulliGaussian(0.1), snr: 20, seed: 4 };
  const whole = drawSamples(a, { ...options, count: 100 });
  const part = drawSamples(a, { ...options, first: 37, count: 11 });
  expect([part.x, part.y]).toEqual([rowRange(whole.x, 37, 48), rowRange(whole.y, 37, 48)]);
});

test("the paper's data set splits 40/40/20, in 25 groups that share no sample", () => {
  const parts = Object.values(paperDataset(a, { seed: 1, size: 1000 }));
  expect(parts.map((groups) => groups.reduce((sum, { x }) => sum + x.rows, 0))).toEqual([400, 400, 200]);
  expect(parts.map((groups) => new Set(groups.map(({ snr, sparsity }) => `${snr} ${sparsity}`)).size)).toEqual([
    25, 25, 25,
  ]);
  const firstValues = parts.flat().flatMap(({ y }) => [...y.data.filter((_, at) => at % 20 === 0)]);
  expect(new Set(firstValues).size).toBe(1000);
});

test.each([
  [() => drawSamples(a, { signal: 0.1, snr: 10, seed: 1 }), "signal must be a law"],
  [() => drawSamples(a, { signal: compressible(1), snr: NaN, seed: 1 }), "snr must be"],
  [() => bernoulliGaussian(0), "sparsity must be"],
  [() => paperDataset(a, { seed: 1, size: 100 }), "multiple of 125"],
])("bad input %# names its cause", (call, message) => expect(call).toThrow(message));
