import { lbfgsb } from "../src";
import { expectClose, fixture, range } from "./helpers";

function rosenbrock(x, gradient) {
  let value = 0;
  gradient.fill(0);
  for (let i = 0; i + 1 < x.length; i++) {
    const valley = x[i + 1] - x[i] ** 2;
    value += 100 * valley ** 2 + (1 - x[i]) ** 2;
    gradient[i] -= 400 * valley * x[i] + 2 * (1 - x[i]);
    gradient[i + 1] += 200 * valley;
  }
  return value;
}

const leastSquares = (A, b) => (x, gradient) => {
  const residuals = A.map((row, i) => row.reduce((total, a, j) => total + a * x[j], -b[i]));
  gradient.set(range(x.length).map((j) => residuals.reduce((total, r, i) => total + 2 * r * A[i][j], 0)));
  return residuals.reduce((total, r) => total + r * r, 0);
};

test.each(fixture("descent"))("case %#: SciPy's minimum, with the same bounds active", (expected) => {
  const { A, b, start, lower, upper } = expected;
  const f = A ? leastSquares(A, b) : rosenbrock;
  let isInside = true;
  const watched = (x, gradient) => {
    isInside &&= x.every((value, i) => value >= lower[i] && value <= upper[i]);
    return f(x, gradient);
  };
  const { x, value, status } = lbfgsb(watched, start, { lower, upper });
  expect({ status, isInside }).toEqual({ status: "converged", isInside: true });
  expectClose(x, expected.x, 1e-5);
  expectClose([value], [expected.value], 1e-10);
  const onBounds = (point) => Array.from(point, (at, i) => at === lower[i] || at === upper[i]);
  expect(onBounds(x)).toEqual(onBounds(expected.x));
});

test("over those cases it needs about as many evaluations as SciPy", () => {
  let [ours, theirs] = [0, 0];
  for (const { A, b, start, lower, upper, evaluations } of fixture("descent")) {
    ours += lbfgsb(A ? leastSquares(A, b) : rosenbrock, start, { lower, upper }).evaluations;
    theirs += evaluations;
  }
  expect(ours).toBeLessThan(1.25 * theirs);
});

test("it needs no bounds, and keeps a variable whose bounds meet", () => {
  expectClose(lbfgsb(rosenbrock, [-1.2, 1]).x, [1, 1], 1e-6);
  expectClose(lbfgsb(rosenbrock, [0, 0], { lower: [3, -Infinity], upper: [3, Infinity] }).x, [3, 9], 1e-8);
});

test("2,000 variables, half of them held by a bound", () => {
  const centre = (i) => (i % 2 ? 2 + i / 100 : 0.5);
  const f = (x, gradient) =>
    x.reduce((total, value, i) => {
      gradient[i] = 2 * (1 + (i % 7)) * (value - centre(i));
      return total + (1 + (i % 7)) * (value - centre(i)) ** 2;
    }, 0);
  const expected = range(2000).map((i) => Math.min(centre(i), 1));
  expectClose(lbfgsb(f, new Float64Array(2000), { upper: 1, valueTolerance: 0 }).x, expected, 1e-4);
});

test("it steps back from where the function is NaN", () => {
  const f = ([x], gradient) => {
    gradient[0] = 100 - 1 / x;
    return 100 * x - Math.log(x);
  };
  expectClose(lbfgsb(f, [0.5]).x, [0.01], 1e-8);
});

test("the status says why it stopped", () => {
  const wrongGradient = ([x], gradient) => {
    gradient[0] = -2 * x;
    return x * x;
  };
  expect(lbfgsb(rosenbrock, [-1.2, 1], { maxIterations: 3 })).toMatchObject({
    status: "iteration-limit",
    iterations: 3,
  });
  expect(lbfgsb(wrongGradient, [1])).toMatchObject({ status: "stalled", value: 1 });
  expect(lbfgsb(() => Number.NaN, [1]).status).toBe("stalled");
});

test.each([
  [() => lbfgsb(rosenbrock, [0, 0], { lower: [0, 2], upper: 1 }), "lower[1] is 2, above its upper bound 1"],
  [() => lbfgsb(rosenbrock, [0, 0], { upper: [1] }), "upper has 1 values, and start has 2"],
  [() => lbfgsb(rosenbrock, [0, 0], { upper: Number.NaN }), "upper[0] must be a finite number"],
  [() => lbfgsb(rosenbrock, []), "start is empty"],
  [() => lbfgsb(() => ({ value: 1 }), [0]), "f must return a number"],
])("bad input is refused: %#", (call, message) => {
  expect(call).toThrow(message);
});

test("a function that writes no gradient is refused, and not said to have converged", () => {
  expect(() => lbfgsb(([x]) => (x - 1) ** 2, [0])).toThrow("write the gradient");
});

test("a function may add to the gradient, and leave out its zeros", () => {
  const f = ([x], gradient) => {
    gradient[0] += 2 * (x - 3);
    return (x - 3) ** 2;
  };
  const { x, status } = lbfgsb(f, [0, 0]);
  expect([...x, status]).toEqual([expect.closeTo(3, 8), 0, "converged"]);
});
