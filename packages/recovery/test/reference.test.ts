// The fixture holds NumPy's answers, from tools/peers/recovery_fixtures.py.
import { empiricalTuner, fixedTuner } from "@sparsetune/tuner";
import { decibels, nmse, sbl, supportOracle, uampSbl } from "../src";
import cases from "./fixtures/reference.json";
import { distance } from "./problems";

const paper = { start: "paper", iterations: 50 };

describe.each(Object.entries(cases))("on a %s matrix", (_, { a, x, y, noiseVariance, ...answers }) => {
  test.each([
    ["uampEmpirical", () => uampSbl(a, { ...paper, tuner: empiricalTuner() })],
    ["uampFixed", () => uampSbl(a, { ...paper, tuner: fixedTuner(0.5) })],
    ["sblEmpirical", () => sbl(a, { ...paper, noiseVariance, tuner: empiricalTuner() })],
    ["sblFixed", () => sbl(a, { ...paper, noiseVariance, tuner: fixedTuner(1e-4), rate: 1e-4 })],
  ])("%s matches NumPy, alone and in a batch", (name, make) => {
    const solver = make();
    expect(distance(solver.solve(y[0]).x, answers[name][0])).toBeLessThan(1e-8);
    expect(distance(solver.solveMany(y)[1].x, answers[name][1])).toBeLessThan(1e-8);
  });

  test("the support oracle matches NumPy", () => {
    const support = [...x[0].keys()].filter((j) => x[0][j] !== 0);
    expect(distance(supportOracle(a, y[0], { support, noiseVariance }), answers.oracle[0])).toBeLessThan(1e-10);
  });
});

test("NMSE is the mean of the ratios", () => {
  expect(decibels(nmse([3, 4.5], [3, 4]))).toBeCloseTo(-20, 10);
  expect(
    nmse(
      [
        [2, 0],
        [0, 100],
      ],
      [
        [1, 0],
        [0, 100],
      ],
    ),
  ).toBe(0.5);
  expect(() => nmse([1, 2], [0, 0])).toThrow("truth is all zeros");
  expect(() => nmse([1, 2], [1, 2, 3])).toThrow("estimate is 1 × 2, but truth is 1 × 3");
});
