// Small inputs that break other libraries, or the paper's algorithm as printed. All run with default options.
import { multiplyVector, randomStream, tabulate, toArrays } from "@sparsetune/linalg";
import { iidMatrix } from "@sparsetune/simulator";
import * as math from "mathjs";
import { recover, regress } from "../src";
import { distance, draw, scaled } from "./problems";

const SEEDS = [1, 2, 3, 4, 5];
const noise = (length, seed, size = 1) =>
  Array.from({ length }, randomStream(seed, "noise").normal).map((value) => size * value);

/** A 50 × 5 matrix, and the sum of its first two columns with a little noise. */
function firstTwo(seed) {
  const g = toArrays(iidMatrix(50, 5, { seed }));
  return { g, y: noise(50, seed, 0.01).map((value, i) => value + g[i][0] + g[i][1]) };
}

const fits = {
  recover: (a, y) => recover(a, y),
  regress(a, y) {
    const model = regress(a, y);
    return { ...model, x: model.coefficients };
  },
};

describe("units of y", () => {
  const a = [
    [1, 1],
    [1, 2],
  ];

  test("the answer scales with y, and is exact without noise", () => {
    expect(
      distance(
        recover(a, [2e6, 3e6]).x,
        recover(a, [2, 3]).x.map((value) => 1e6 * value),
      ),
    ).toBeLessThan(1e-9);
    expect(distance(recover(a, [2e6, 3e6], { noiseVariance: 0 }).x, [1e6, 1e6])).toBeLessThan(1e-6);
  });

  test.each([1e-150, 1e-12, 7, 1e12, 1e150])("any problem gives the same with A or y times %p", (factor) => {
    const wide = iidMatrix(30, 50, { seed: 1 });
    for (const snr of [10, 40]) {
      const { y } = draw(wide, { snr });
      const plain = recover(wide, y);
      const [ofY, ofA] = [
        recover(
          wide,
          y.map((value) => value * factor),
        ),
        recover(scaled(wide, factor), y),
      ];
      expect(
        distance(
          ofY.x.map((value) => value / factor),
          plain.x,
        ),
      ).toBeLessThan(1e-7);
      expect(
        distance(
          ofA.std.map((value) => value * factor),
          plain.std,
        ),
      ).toBeLessThan(1e-7);
      expect([ofY.support, ofA.support]).toEqual([plain.support, plain.support]);
    }
  });
});

describe.each(Object.entries(fits))("%s", (_, fit) => {
  test.each([1e-12, 1e-4, 1e4, 1e12])("keeps a column that is multiplied by %p", (factor) => {
    for (const { g, y } of SEEDS.map(firstTwo)) {
      const { x, support } = fit(
        g.map((row) => row.with(0, row[0] * factor)),
        y,
      );
      expect([x[0] * factor, x[1]]).toEqual([expect.closeTo(1, 1.7), expect.closeTo(1, 1.7)]);
      expect(support).toEqual(expect.arrayContaining([0, 1]));
    }
  });

  test("is exact when y is a column", () => {
    const a = toArrays(iidMatrix(250, 3, { seed: 1 }));
    const { x, support, status } = fit(
      a,
      a.map((row) => row[1]),
    );
    expect(distance(x, [0, 1, 0])).toBeLessThan(1e-9);
    expect([support, status]).toEqual([[1], "converged"]);
  });

  test("shares a weight between duplicate columns", () => {
    for (const { g, y } of SEEDS.map(firstTwo)) {
      const { x, support } = fit(
        g.map((row) => row.with(2, row[0])),
        y,
      );
      expect(x[0] + x[2]).toBeCloseTo(1, 1.7);
      expect(Math.min(x[0], x[2])).toBeGreaterThan(-0.05);
      expect(support.includes(0) || support.includes(2)).toBe(true);
    }
  });

  test("gives no weight to a column of zeros", () => {
    const { g, y } = firstTwo(1);
    const { x, std, support } = fit(
      g.map((row) => row.with(3, 0)),
      y,
    );
    expect([x[3], support, std.every(Number.isFinite)]).toEqual([0, [0, 1], true]);
  });

  test("finds next to nothing in pure noise", () => {
    const sizes = Array.from(
      { length: 100 },
      (_, seed) => fit(iidMatrix(30, 100, { seed }), noise(30, seed)).support.length,
    );
    expect(sizes.filter((size) => size <= 2).length).toBeGreaterThanOrEqual(90);
  });

  test("takes 100,000 rows, and finds their noise", () => {
    const a = iidMatrix(100_000, 10, { seed: 1 });
    const errors = noise(100_000, 1);
    const { noiseVariance, support } = fit(
      a,
      multiplyVector(a, [0, 2, 0, 0, -1, 0, 0, 0, 0, 0]).map((value, i) => value + errors[i]),
    );
    expect([noiseVariance, support]).toEqual([expect.closeTo(1, 1.7), [1, 4]]);
  });

  test("stays finite and accurate on smooth, nearly collinear spectra", () => {
    const random = randomStream(1);
    const bands = Array.from({ length: 12 }, () => [400 * random.uniform(), 15 + 30 * random.uniform()]);
    const amounts = toArrays(tabulate(120, 12, random.normal));
    const height = (i, j) =>
      math.sum(bands.map(([at, width], k) => amounts[i][k] * Math.exp(-(((j - at) / width) ** 2))));
    const spectra = toArrays(tabulate(120, 400, (i, j) => height(i, j) + 1e-3 * random.normal()));
    const truth = amounts.map((row) => row[0] - row[5]);
    const { x } = fit(
      spectra.slice(0, 60),
      truth.slice(0, 60).map((value) => value + 0.05 * random.normal()),
    );
    expect(distance(multiplyVector(spectra.slice(60), x), truth.slice(60))).toBeLessThan(0.05);
  });

  test.each([
    [
      [
        [1, 2],
        [3, NaN],
      ],
      [1, 2],
      /[AX]\[1\]\[1\] must be a finite number/,
    ],
    [
      [
        [1, 2],
        [3, 4],
      ],
      [1, Infinity],
      /y\[1\] must be a finite number/,
    ],
    [[[1, 2], [3]], [1, 2], /[AX] is ragged: [AX]\[1\] has 1 values/],
    [[], [], /[AX] is empty/],
    [
      [
        [1, 2],
        [3, 4],
      ],
      [1, 2, 3],
      /y must have 2 values.* it has 3/,
    ],
    [
      [
        [1, "2"],
        [3, 4],
      ],
      [1, 2],
      /[AX]\[0\]\[1\] must be a finite number, but it is the text "2"/,
    ],
  ])("names the argument and position of malformed input %#", (a, y, message) =>
    expect(() => fit(a, y)).toThrow(message),
  );
});

test("nothing to explain gives zeros, and a model that still predicts", () => {
  const { g } = firstTwo(1);
  expect(recover(g, new Array(50).fill(0))).toMatchObject({
    x: new Float64Array(5),
    std: new Float64Array(5),
    support: [],
  });
  const model = regress(g, new Array(50).fill(0.1));
  expect(model).toMatchObject({ coefficients: new Float64Array(5), intercept: 0.1, support: [] });
  expect(model.predict([g[0]])).toMatchObject({ mean: Float64Array.of(0.1), std: Float64Array.of(0) });
});

test.each([3, 4, 10])("flat precisions give equal weights, at order %i", (order) => {
  const [a, y] = [math.identity(order), new Array(order).fill(1)];
  const { x } = recover(a, y);
  expect(Math.max(...x) - Math.min(...x)).toBeLessThan(1e-9);
  expect(distance(recover(a, y, { noiseVariance: 0 }).x, y)).toBeLessThan(1e-9);
});

test.each([0, 1, 0.1])("a column that is always %p leaves the slope alone", (constant) => {
  const { coefficients } = regress(
    [1, 2, 3, 4, 5].map((t) => [constant, t]),
    [2.1, 2.9, 3.9, 5.1, 7.1],
  );
  expect(coefficients[0]).toBe(0);
  expect(Math.abs(coefficients[1] - 1.22)).toBeLessThan(0.15);
});

test("a prediction is least sure far from the data", () => {
  const feature = Array.from({ length: 40 }, (_, i) => 80 + i / 2);
  const model = regress(
    feature.map((value) => [value]),
    noise(40, 1).map((value, i) => value + feature[i]),
  );
  const { std } = model.predict([[90], [0]]);
  expect(std[1]).toBeGreaterThan(2 * std[0]);
});

test.each(SEEDS)("two complex tones come back exactly from 24 rows of a DFT, seed %i", (seed) => {
  const rows = [...randomStream(seed).permutation(64).slice(0, 24)];
  const a = rows.map((k) =>
    Array.from({ length: 64 }, (_, n) => math.exp(math.complex(0, (-2 * Math.PI * k * n) / 64))),
  );
  const tones = new Array(64).fill(0).with(5, math.complex(1, 2)).with(40, math.complex(0, -1));
  const { x, support } = recover(a, math.multiply(a, tones));
  expect(support).toEqual([5, 40]);
  expect(distance([...x.re, ...x.im], [...math.re(tones), ...math.im(tones)])).toBeLessThan(1e-9);
});

describe("columns that nearly cancel", () => {
  const years = Array.from({ length: 60 }, (_, t) => t);

  test.each([2, 3])("a polynomial of degree %i in calendar years is fitted", (degree) => {
    const x = years.map((t) => Array.from({ length: degree }, (_, k) => (1960 + t) ** (k + 1)));
    const truth = years.map((t) => ((t - 30) / 10) ** degree);
    const model = regress(
      x,
      noise(60, 1, 0.1).map((value, t) => value + truth[t]),
    );
    expect(distance(model.predict(x).mean, truth)).toBeLessThan(0.02);
  });

  test.each(Object.keys(fits))("%s finds a difference of two among many", (name) => {
    const g = toArrays(iidMatrix(200, 40, { seed: 1 }));
    const { x, noiseVariance } = fits[name](
      g.map((row) => row.with(1, row[0] + 1e-3 * row[1])),
      noise(200, 1, 0.1).map((value, i) => value + g[i][1]),
    );
    expect([x[0] / 1000, x[1] / 1000, noiseVariance]).toEqual([
      expect.closeTo(-1, 1),
      expect.closeTo(1, 1),
      expect.closeTo(0.01, 2),
    ]);
  });
});

test.each(Object.keys(fits))("%s takes copied rows as one", (name) => {
  const a = iidMatrix(40, 100, { seed: 1 });
  const [rows, y] = [toArrays(a), [...draw(a, { sparsity: 0.04 }).y]];
  expect(fits[name]([...rows, ...rows.slice(0, 20)], [...y, ...y.slice(0, 20)]).x).toEqual(fits[name](rows, y).x);
});

test("recover takes a blanked measurement as missing", () => {
  const a = iidMatrix(40, 100, { seed: 1 });
  const [rows, y] = [toArrays(a), [...draw(a, { sparsity: 0.04 }).y]];
  expect(recover([...rows, ...new Array(20).fill(new Array(100).fill(0))], [...y, ...new Array(20).fill(0)])).toEqual(
    recover(rows, y),
  );
});

test("with a few rows, a clear slope is kept, and a doubtful one widens far predictions", () => {
  expect(regress([[1], [2], [3]], [3, 5.1, 7]).coefficients[0]).toBeCloseTo(2, 1);
  const model = regress([[0], [1], [2], [3]], [0, 2.1, 0.3, 2.4]);
  expect(model.predict([[1000]]).std[0] / (1000 * model.std[0])).toBeCloseTo(1, 0);
});

test.each(Object.keys(fits))("%s finds a term that is 160 dB below another", (name) => {
  const { g, y } = firstTwo(1);
  const { x, std, support, noiseVariance } = fits[name](
    g,
    y.map((value, i) => value + 1e8 * g[i][3]),
  );
  expect(support).toEqual([0, 1, 3]);
  expect(Math.abs(x[1] - 1)).toBeLessThan(3 * std[1]);
  expect([std[1] < 0.003, noiseVariance]).toEqual([true, expect.closeTo(1e-4, 3.9)]);
});

test.each([1, 2, 3])("the rounding of a Fourier matrix to float32 is not taken for further tones: %i", (seed) => {
  const rows = [...randomStream(seed).permutation(64)].slice(0, 24);
  const [re, im] = [Math.cos, Math.sin].map((wave) =>
    rows.map((k) => Array.from({ length: 64 }, (_, j) => wave((-2 * Math.PI * k * j) / 64))),
  );
  const y = {
    re: re.map((row, i) => row[5] - 2 * im[i][5] + im[i][40]),
    im: re.map((row, i) => im[i][5] + 2 * row[5] - row[40]),
  };
  const rounded = (matrix) => matrix.map((row) => row.map(Math.fround));
  expect(recover({ re: rounded(re), im: rounded(im) }, y).support).toEqual([5, 40]);
  expect(recover({ re, im }, { re: y.re.map(Math.fround), im: y.im.map(Math.fround) }).support).toEqual([5, 40]);
});
