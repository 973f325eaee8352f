import { expectedImprovement, logExpectedImprovement, lowerConfidenceBound } from "../src";
import { logDistribution } from "../src/search/normal";
import { expectClose, fixture, range } from "./helpers";

test.each(fixture("normal"))("the logarithms at z = $z are mpmath's", ({ z, logImprovement, logProbability }) => {
  const actual = [logExpectedImprovement(-z, 1, 0), logDistribution(z).value];
  expectClose(actual, [logImprovement, logProbability], 1e-12);
});

test("expected improvement is the integral that defines it", () => {
  const [mean, std, best, step] = [1.3, 0.7, 1.1, 1e-4];
  const density = (f) => Math.exp(-0.5 * ((f - mean) / std) ** 2) / (std * Math.sqrt(2 * Math.PI));
  const gains = range(60_000).map((i) => (i + 0.5) * step);
  const integral = gains.reduce((total, gain) => total + gain * density(best - gain) * step, 0);
  expect(expectedImprovement(mean, std, best)).toBeCloseTo(integral, 8);
});

test("with no doubt, the improvement is the gain or nothing", () => {
  expectClose(
    [expectedImprovement(1, 0, 3), expectedImprovement(3, 0, 3), expectedImprovement(5, 0, 3)],
    [2, 0, 0],
    1e-15,
  );
});

test("the confidence bound lies two deviations down, unless told otherwise", () => {
  expect([lowerConfidenceBound(1, 0.25), lowerConfidenceBound(1, 0.25, 3)]).toEqual([0.5, 0.25]);
});

test("bad input is refused", () => {
  expect(() => expectedImprovement(0, -1, 0)).toThrow("std must be a finite number, at least 0");
  expect(() => logExpectedImprovement(0, 1, Number.NaN)).toThrow("best must be a finite number");
});
