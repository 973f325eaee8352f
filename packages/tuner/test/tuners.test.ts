import { cpuEngine, evaluate, mapValues } from "@sparsetune/compute";
import { randomStream, row, tabulate, toArrays } from "@sparsetune/linalg";
import { empiricalTuner, fixedTuner, paperTuner, untrainedPaperTuner } from "../src";

function shapes(tuner, gamma, precision = "float64") {
  const { epsilon } = evaluate(cpuEngine(precision), { gamma }, (ops, belief) => {
    const weights = mapValues(tuner.weights, (matrix) => ops.constant(matrix));
    return { epsilon: ops.broadcast(tuner.shape(ops, belief, weights), { rows: gamma.length, columns: 1 }) };
  });
  return [...epsilon.data];
}

const random = randomStream(1);
const spreadOut = (columns) => toArrays(tabulate(5, columns, () => Math.exp(4 * random.normal())));

test("a fixed tuner gives its constant, which must keep the precisions positive", () => {
  expect(shapes(fixedTuner(0.3), [[1, 2]])).toEqual([0.3]);
  expect(() => fixedTuner(-0.5)).toThrow("above -0.5");
});

test("the empirical rule is equation (4)", () => {
  // The mean is 2.5 and the geometric mean is 2.
  expect(shapes(empiricalTuner(), [[1, 4]])[0]).toBeCloseTo(Math.sqrt(Math.log(1.25)) / 2, 12);
});

test.each(["float64", "float32"])(
  "the empirical rule is near zero, and not NaN, for flat precisions in %s",
  (precision) => {
    const flat = [0.1, 1, 3, 7e9].map((value) => new Array(7).fill(value));
    for (const shape of shapes(empiricalTuner(), flat, precision)) expect(shape).toBeCloseTo(0, 2);
  },
);

test("the paper's network is equations (11) and (12), with a gain for each unit", () => {
  const tuner = paperTuner();
  const { hidden, hiddenBias, output, outputBias } = tuner.weights;
  const gammas = spreadOut(100);
  const expected = gammas.map((gamma) => {
    let sum = outputBias.data[0];
    for (let j = 0; j < 256; j++) {
      const input = gamma.reduce((total, value, n) => total + value * row(hidden, n)[j], 0) * 10 ** (-j / 32);
      sum += output.data[j] * Math.tanh(input + hiddenBias.data[j]);
    }
    return Math.max(-0.49, Math.tanh(sum));
  });
  shapes(tuner, gammas).forEach((shape, i) => {
    expect(shape).toBeCloseTo(expected[i], 9);
  });
});

test("the untrained network is close to a constant", () => {
  for (const shape of shapes(untrainedPaperTuner(30, { seed: 1 }), spreadOut(30)))
    expect(shape).toBeCloseTo(Math.tanh(0.5), 1);
});

test("the network never gives a shape that would make the precisions negative", () => {
  const tuner = untrainedPaperTuner(30, { seed: 1 });
  const weights = { ...tuner.weights, outputBias: tabulate(1, 1, () => -20) };
  expect(Math.min(...shapes({ ...tuner, weights }, spreadOut(30)))).toBeGreaterThan(-0.5);
});

test.each([
  ["uamp-sbl", "UAMP-SBL", 150],
  ["sbl", "SBL", 6],
])("the weights trained through %s say how they were made", (solver, name, epochs) => {
  const { provenance } = paperTuner({ solver });
  expect(provenance).toMatchObject({
    matrix: { rows: 80, columns: 100, seed: 1 },
    settings: { epochs, batchSize: 32 },
  });
  expect(provenance.solver.startsWith(name)).toBe(true);
});

test("the paper's network refuses another N, and names the way out", () => {
  expect(() => paperTuner().expectSize(101)).toThrow(/N = 100.*learnedTuner/);
});
