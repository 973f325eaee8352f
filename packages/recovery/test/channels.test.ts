// Complex data and shared supports, in every solver.
import { multiply, randomStream, tabulate, toArrays } from "@sparsetune/linalg";
import { iidMatrix } from "@sparsetune/simulator";
import { learnedTuner } from "@sparsetune/tuner";
import * as math from "mathjs";
import { emVamp, omp, prepare, sbl, uampSbl } from "../src";
import { distance, draw } from "./problems";

const flatten = (x) => (Array.isArray(x) ? x.flatMap(flatten) : x.re ? [...x.re, ...x.im] : [...x]);
const complexRows = (rows, columns, seed) => {
  const { normal } = randomStream(seed, "complex");
  return Array.from({ length: rows }, () => Array.from({ length: columns }, () => math.complex(normal(), normal())));
};
const parts = (values) => ({ re: math.re(values), im: math.im(values) });

const SOLVERS = {
  recover(a, options) {
    const { recover: solve, recoverJoint: solveJoint, recoverMany: solveMany } = prepare(a, options);
    return { solve, solveJoint, solveMany };
  },
  uampSbl,
  sbl,
  "uampSbl with the learned tuner": (a, options) => uampSbl(a, { ...options, tuner: learnedTuner() }),
  "sbl with the learned tuner": (a, options) => sbl(a, { ...options, tuner: learnedTuner() }),
};

describe.each(Object.entries(SOLVERS))("%s", (_, make) => {
  describe.each([
    [24, 40],
    [10, 40],
    [90, 20],
  ])("on a complex %i × %i matrix", (m, n) => {
    const a = complexRows(m, n, 1);
    const x = complexRows(1, n, 2)[0].map((value, j) => (j === 3 || j === 17 ? value : math.complex(0)));
    const y = math.add(math.multiply(a, x), math.multiply(complexRows(1, m, 3)[0], 0.003));

    test("finds x, from either form of input", () => {
      const solution = make(a).solve(y);
      expect(distance(flatten(solution.x), flatten(parts(x)))).toBeLessThan(0.01);
      expect(make(parts(a)).solve(parts(y))).toEqual(solution);
      expect(make(math.matrix(a)).solveMany([y, y])[1]).toEqual(solution);
    });

    test("turns with the phase of y", () => {
      const turn = math.exp(math.complex(0, 1));
      const { re, im } = make(a).solve(y).x;
      const expected = [...re].map((value, j) => math.multiply(math.complex(value, im[j]), turn));
      expect(distance(flatten(make(a).solve(math.multiply(y, turn)).x), flatten(parts(expected)))).toBeLessThan(1e-4);
    });
  });

  test("reports the noise of a complex measurement as E|noise|²", () => {
    const a = complexRows(400, 6, 1);
    const y = math.add(math.multiply(a, [1, 0, 0, 2, 0, 0]), math.multiply(complexRows(1, 400, 3)[0], 0.1));
    expect(make(a).solve(y).noiseVariance / 0.02).toBeCloseTo(1, 0.7);
  });

  test("takes a complex y with a real A as two snapshots", () => {
    const a = iidMatrix(20, 30, { seed: 1 });
    const [re, im] = toArrays(draw(a, { count: 2 }).ys);
    expect(flatten(make(a).solve({ re, im }).x)).toEqual(flatten(make(a).solveJoint([re, im]).x));
  });

  test("recovers from snapshots together what it cannot from each alone", () => {
    const a = iidMatrix(20, 60, { seed: 1 });
    const { normal } = randomStream(2);
    const xs = tabulate(12, 60, (_, j) => (j % 5 === 0 ? normal() : 0));
    const clean = multiply(xs, a, { transposeB: true });
    const ys = { ...clean, data: clean.data.map((value) => value + 0.01 * normal()) };
    expect(distance(flatten(make(a).solveJoint(ys).x), xs.data)).toBeLessThan(0.02);
    expect(
      distance(
        make(a)
          .solveMany(ys)
          .flatMap(({ x }) => [...x]),
        xs.data,
      ),
    ).not.toBeLessThan(0.2);
  });

  test("names the part of a complex input that is wrong", () => {
    expect(() => make([[1, math.complex(1, NaN)]])).toThrow("A.im[0][1] must be a finite number");
    expect(() => make([[1, 2]]).solve({ re: [1], im: [1, 2] })).toThrow("y.re and y.im must have the same size");
  });
});

test("the baselines take complex data too", () => {
  const a = complexRows(24, 40, 1);
  const x = new Array(40).fill(0).with(3, math.complex(1, 2)).with(17, -1);
  const y = math.multiply(a, x);
  for (const found of [omp(a, y), emVamp(a).solve(y)])
    expect(distance(flatten(found.x), flatten(parts(x)))).toBeLessThan(1e-5);
});

test("an array tells two sources apart within its beam, off the grid", () => {
  const steer = (degrees) =>
    Array.from({ length: 10 }, (_, k) => math.exp(math.complex(0, Math.PI * k * Math.sin((degrees * Math.PI) / 180))));
  const grid = math.range(-90, 90).toArray();
  const clean = math.multiply(complexRows(30, 2, 1), [steer(-3.3), steer(3.4)]);
  const { support } = prepare(math.transpose(grid.map(steer))).recoverJoint(
    math.add(clean, math.multiply(complexRows(30, 10, 2), 0.1)),
  );
  const bearings = support.map((j) => grid[j]);
  expect(bearings.every((bearing) => Math.abs(Math.abs(bearing) - 3.35) < 1)).toBe(true);
  expect(new Set(bearings.map(Math.sign))).toEqual(new Set([-1, 1]));
});
