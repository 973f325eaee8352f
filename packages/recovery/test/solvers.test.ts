import { cpuEngine } from "@sparsetune/compute";
import { row, toArrays } from "@sparsetune/linalg";
import { iidMatrix } from "@sparsetune/simulator";
import { paperTuner } from "@sparsetune/tuner";
import fc from "fast-check";
import * as math from "mathjs";
import { decibels, nmse, sbl, uampSbl } from "../src";
import { distance, draw, scaled } from "./problems";

const a = iidMatrix(30, 41, { seed: 1 });
const { x, y, ys } = draw(a, { count: 70 });

describe.each([
  ["uampSbl", uampSbl],
  ["sbl", sbl],
])("%s", (_, make) => {
  test("converges to the signal, and says so", () => {
    const solution = make(a).solve(y);
    expect(solution.status).toBe("converged");
    expect(solution.iterations).toBeLessThan(1000);
    expect(decibels(nmse(solution.x, x))).toBeLessThan(-25);
  });

  test("does not depend on the units of A or y", () => {
    const plain = make(a, { iterations: 30 }).solve(y);
    const unit = fc.integer({ min: -60, max: 60 }).map((power) => 1.7 * 10 ** power);
    const property = fc.property(unit, unit, (ofA, ofY) => {
      const other = make(scaled(a, ofA), { iterations: 30 }).solve(y.map((value) => value * ofY));
      expect(
        distance(
          other.x.map((value) => (value * ofA) / ofY),
          plain.x,
        ),
      ).toBeLessThan(1e-9);
      expect(other.noiseVariance / ofY ** 2 / plain.noiseVariance).toBeCloseTo(1, 7);
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test.each([60, 600])("estimates the noise of a %i × 20 problem", (rows) => {
    const tall = iidMatrix(rows, 20, { seed: 2 });
    const { ys, noiseVariance } = draw(tall, { count: 30 });
    const estimates = make(tall)
      .solveMany(ys)
      .map((solution) => solution.noiseVariance);
    expect(Math.abs(math.mean(estimates) / noiseVariance - 1)).toBeLessThan(0.15);
  });

  test("gives each row of a batch what it gives alone", () => {
    const solver = make(a);
    const solutions = solver.solveMany(ys);
    for (const index of [0, 33, 69]) {
      const alone = solver.solve(row(ys, index));
      expect(solutions[index].iterations).toBe(alone.iterations);
      expect(distance(solutions[index].x, alone.x)).toBeLessThan(1e-6);
    }
  });

  test("yields each iteration, even while the solver is used for something else", () => {
    const solver = make(a, { iterations: 5 });
    const states = [];
    for (const state of solver.iterates(y)) {
      states.push(state);
      solver.solve(row(ys, 1));
    }
    expect(states.map(({ status }) => status)).toEqual(["running", "running", "running", "running", "iteration-limit"]);
    expect(states[2].x).toEqual(make(a, { iterations: 3 }).solve(y).x);
    const ofLast = [...solver.iteratesMany(ys)].filter(([index]) => index === 69);
    expect(ofLast.at(-1)[1]).toEqual(solver.solveMany(ys)[69]);
  });

  test("agrees with itself in float32", () => {
    const solver = make(a, { iterations: 30 });
    expect(distance(solver.solveMany([y], { engine: cpuEngine("float32") })[0].x, solver.solve(y).x)).toBeLessThan(
      1e-3,
    );
  });

  test("takes every form of input, and changes none", () => {
    const [rows, values] = [toArrays(a), Array.from(y)];
    const expected = make(a).solve(y);
    expect(make(rows).solve(values)).toEqual(expected);
    expect(make(math.matrix(rows)).solve(math.matrix(values))).toEqual(expected);
    expect([rows, values]).toEqual([toArrays(iidMatrix(30, 41, { seed: 1 })), Array.from(draw(a).y)]);
  });

  test("gives zero for y = 0, and the exact answer when told that there is no noise", () => {
    expect(make(a).solve(new Array(30).fill(0))).toMatchObject({ x: new Float64Array(41), status: "converged" });
    const clean = draw(a, { snr: Infinity });
    expect(distance(make(a, { noiseVariance: 0 }).solve(clean.y).x, clean.x)).toBeLessThan(1e-5);
  });

  test.each([
    [() => make([[1, 2], [3]]), "A is ragged"],
    [() => make([[1, NaN]]), "A[0][1] must be a finite number"],
    [() => make([]), "A is empty"],
    [() => make([[0, 0]]), "A is all zeros"],
    [() => make(a).solve([1, 2]), "y must have 30 values"],
    [() => make(a).solve(y.with(3, Infinity)), "y[3] must be a finite number"],
    [() => make(a).solveMany([[1, 2]]), "Each row of ys must have 30 values"],
    [() => make(a, { iteration: 5 }), 'no option "iteration"'],
    [() => make(a, { iterations: 0 }), "iterations must be"],
    [() => make(a, { noiseVariance: -1 }), "noiseVariance must be"],
    [() => make(a, { tuner: 0.5 }), "tuner must be a tuner"],
    [() => make(a, { tuner: paperTuner() }), "learnedTuner"],
  ])("names the cause of bad input %#", (call, message) => expect(call).toThrow(message));
});

test("a factorisation that fails gives a status, and no number", () => {
  const solution = sbl(
    [
      [1e9, 1e9],
      [1e9, 1e9],
    ],
    { start: "paper", noiseVariance: 1e-9, iterations: 3 },
  ).solve([1e-3, 1e-3]);
  expect(solution).toMatchObject({ status: "not-positive-definite", x: new Float64Array([NaN, NaN]) });
});
