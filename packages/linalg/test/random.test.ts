import { randomStream } from "../src/node";

const COUNT = 40_000;
const draw = (next, length = COUNT) => Array.from({ length }, (_, i) => next(i));

/** The sample mean is within four standard errors. */
function expectMean(values, mean, variance) {
  const average = values.reduce((sum, value) => sum + value, 0) / values.length;
  expect(Math.abs(average - mean)).toBeLessThan(4 * Math.sqrt(variance / values.length));
}

test("uniform draws have the right range and moments", () => {
  const values = draw(randomStream(1).uniform);
  expect(values.every((value) => value >= 0 && value < 1)).toBe(true);
  expectMean(values, 1 / 2, 1 / 12);
  expectMean(
    values.map((value) => value ** 2),
    1 / 3,
    4 / 45,
  );
});

test("normal draws have the right moments, and pairs are uncorrelated", () => {
  const values = draw(randomStream(2).normal);
  expectMean(values, 0, 1);
  expectMean(
    values.map((value) => value ** 2),
    1,
    2,
  );
  expectMean(
    values.map((value) => value ** 4),
    3,
    96,
  );
  expectMean(
    values.slice(1).map((value, i) => value * values[i]),
    0,
    1,
  );
});

test("integers and permutations are uniform", () => {
  const random = randomStream(3);
  const integers = draw(() => random.integer(6), 6000).map(String);
  const orders = draw(() => random.permutation(3).join(""), 6000);
  for (const [values, outcomes] of [
    [integers, "0 1 2 3 4 5"],
    [orders, "012 021 102 120 201 210"],
  ]) {
    expect([...new Set(values)].sort().join(" ")).toBe(outcomes);
    for (const outcome of outcomes.split(" "))
      expectMean(
        values.map((value) => Number(value === outcome)),
        1 / 6,
        5 / 36,
      );
  }
});

test.each([
  ["seeds", (i) => randomStream(i)],
  ["keys", (i) => randomStream(1, "sample", i)],
])("the first draws of neighbouring %s are independent", (_, stream) => {
  const first = draw((i) => stream(i).uniform() - 0.5, 10_000);
  expectMean(first, 0, 1 / 12);
  for (const lag of [1, 2, 10])
    expectMean(
      first.slice(lag).map((value, i) => value * first[i]),
      0,
      1 / 144,
    );
});

test("a stream depends on its seed and keys, and on nothing else", () => {
  const start = (...keys) => draw(randomStream(...keys).normal, 3).join();
  expect(start(7, "noise", 2)).toBe(start(7, "noise", 2));
  const keys = [[7], [-7], [7, 1], [7, "1"], [7, 1, 2], [7, 2, 1], [7, 12], [71]];
  expect(new Set(keys.map((key) => start(...key))).size).toBe(keys.length);
  expect(() => randomStream(0.5)).toThrow("seed must be an integer");
});

test.each([NaN, undefined, 0, 2.5])("refuses to draw from %p integers", (count) => {
  expect(() => randomStream(1).integer(count)).toThrow("count must be an integer");
});
