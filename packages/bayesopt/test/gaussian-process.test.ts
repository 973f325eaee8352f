import { randomStream } from "@sparsetune/linalg";
import { fitGaussianProcess, gaussianProcess } from "../src";
import { expectClose, finiteDifferences, fixture, range } from "./helpers";

const cases = fixture("regression").map((data) => [`${data.options.kernel}, ${data.X.length} rows`, data]);
const flatten = ({ signalVariance, lengthScales, noiseVariance }) => [signalVariance, ...lengthScales, noiseVariance];

describe.each(cases)("%s", (_, { X, y, options, queries, mean, std, likelihood, gradient, bestLikelihood }) => {
  test("predictions, likelihood and gradient are scikit-learn's", () => {
    const process = gaussianProcess(X, y, options);
    const predicted = process.predict(queries);
    expectClose(predicted.mean, mean, 1e-10);
    expectClose(predicted.std, std, 1e-10);
    expectClose([process.logMarginalLikelihood], [likelihood], 1e-11);
    expectClose(flatten(process.gradient()), gradient, 1e-9);
  });

  test("the gradient matches finite differences, with a prior mean", () => {
    const at = (logs) => {
      const [signalVariance, ...lengthScales] = logs.map(Math.exp);
      const noiseVariance = lengthScales.pop();
      return gaussianProcess(X, y, { ...options, signalVariance, lengthScales, noiseVariance, mean: 0.4 });
    };
    const logs = flatten(options).map(Math.log);
    const expected = finiteDifferences((point) => at(point).logMarginalLikelihood, logs);
    expectClose(flatten(at(logs).gradient()), expected, 1e-6);
  });

  test("the fit is as likely as the best of scikit-learn's six", () => {
    const fitted = fitGaussianProcess(X, y, { kernel: options.kernel, mean: "zero" });
    expect(fitted.logMarginalLikelihood).toBeGreaterThan(bestLikelihood - 1e-3);
  });
});

test("a process is unchanged by the use of others, large or small", () => {
  const [small, large] = [cases[1][1], cases[5][1]];
  const first = gaussianProcess(small.X, small.y, small.options);
  const before = [first.predict(small.queries), first.gradient()];
  const second = gaussianProcess(large.X, large.y, large.options);
  expect([first.predict(small.queries), first.gradient()]).toEqual(before);
  expectClose(second.predict(large.queries).mean, large.mean, 1e-10);
});

describe("fitting", () => {
  const random = randomStream(3);
  const X = range(120).map(() => [random.uniform(), random.uniform()]);
  const y = X.map(([a]) => 5 + Math.sin(9 * a) + 0.1 * random.normal());
  const fitted = fitGaussianProcess(X, y);

  test("finds the noise, and the column that does not matter", () => {
    expect(Math.sqrt(fitted.noiseVariance)).toBeCloseTo(0.1, 1.5);
    expect(fitted.lengthScales[1]).toBeGreaterThan(10 * fitted.lengthScales[0]);
  });

  test.each([1e-12, 1e12])("does not depend on units: × %d", (unit) => {
    const scaled = fitGaussianProcess(
      X.map(([a, b]) => [a / unit, b]),
      y.map((value) => value * unit),
    );
    expectClose([scaled.predict([[0.3 / unit, 0.5]]).mean[0] / unit], fitted.predict([[0.3, 0.5]]).mean, 1e-4);
  });

  test("can share one length scale", () => {
    const shared = fitGaussianProcess(X, y, { lengthScales: "shared" });
    const { lengthScales } = shared.gradient();
    expect(shared.lengthScales[0]).toBe(shared.lengthScales[1]);
    expect(lengthScales[0] + lengthScales[1]).toBeCloseTo(0, 2);
  });

  test.each([
    ["one row", [2], [7]],
    ["constant values", [1, 2, 3], [7, 7, 7]],
    ["one repeated row", [2, 2, 2, 2], [6, 8, 6, 8]],
  ])("predicts the level of %s", (_, x, values) => {
    const { mean, std } = fitGaussianProcess(x, values).predict([2, 50]);
    expectClose(mean, [7, 7], 1e-6);
    expect(std.every(Number.isFinite)).toBe(true);
  });
});

test.each([
  [() => gaussianProcess([1, 2], [1]), "X has 2 rows, but y has 1 values"],
  [() => gaussianProcess([[1], [Number.NaN]], [1, 2]), "X[1][0] must be a finite number"],
  [() => gaussianProcess([1, 2], [1, 2], { lengthScales: [1, 2] }), "X has 1 columns, but lengthScales has 2"],
  [() => gaussianProcess([1, 2], [1, 2], { lengthScales: 0 }), "lengthScales[0] must be"],
  [() => gaussianProcess([1, 2], [1, 2], { kernel: "cubic" }), 'kernel must be "matern52" or "rbf"'],
  [() => gaussianProcess([1, 2], [1, 2], { noise: 1 }), 'no option "noise"'],
  [() => gaussianProcess([1, 1], [1, 2], { noiseVariance: 0 }), "rows of X are too alike"],
  [() => gaussianProcess([[1, 2]], [1]).predict([1, 2]), "rows must have 2 columns"],
  [() => fitGaussianProcess(range(5001), range(5001)), "the limit is 5000"],
])("bad input is refused: %#", (call, message) => {
  expect(call).toThrow(message);
});

describe("the level of y", () => {
  const xs = Array.from({ length: 30 }, (_, i) => i / 5);
  const between = [0.5, 2.1, 4.33];

  test.each([1e6, 1e9, 1e12])("costs no more digits than its own rounding: + %d", (level) => {
    const { mean } = fitGaussianProcess(
      xs,
      xs.map((x) => level + Math.sin(x)),
      { kernel: "rbf" },
    ).predict(between);
    expectClose(
      mean.map((value) => value - level),
      between.map(Math.sin),
      1e-5 + 1e-15 * level,
    );
  });

  test("is all that a constant has to explain", () => {
    const process = fitGaussianProcess(
      xs,
      xs.map(() => 7),
    );
    expect([process.predict([9]).mean[0], process.logMarginalLikelihood > 0]).toEqual([7, true]);
  });

  test("is refused where the variance would underflow", () => {
    expect(() =>
      fitGaussianProcess(
        xs,
        xs.map((x) => 1e-160 * x),
      ),
    ).toThrow("its variance underflows");
  });
});
