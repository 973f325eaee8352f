import { randomStream, tabulate } from "@sparsetune/linalg";
import { interval, resampleMeans } from "../src/lab/bootstrap";
import { compare } from "../src/lab/curves";

const random = randomStream(1);

test("the interval of a normal sample's mean is ±1.96 standard errors", () => {
  const { value, low, high } = interval(resampleMeans(tabulate(2500, 2, (_, j) => 7 * j + 5 * random.normal()))[1]);
  expect(value).toBeCloseTo(7, 0.3);
  expect((high - low) / (2 * 1.96 * 0.1)).toBeCloseTo(1, 0.7);
});

test("gains are paired: half the error on every signal is 3 dB, with no doubt", () => {
  const reference = tabulate(200, 3, () => Math.exp(2 * random.normal()));
  const half = { ...reference, data: reference.data.map((value) => value / 2) };
  const [, point] = compare(
    new Map([
      ["reference", reference],
      ["half", half],
    ]),
    "reference",
  )[2];
  expect(point.nmseHigh - point.nmseLow).toBeGreaterThan(1);
  for (const gain of [point.gain, point.gainLow, point.gainHigh]) expect(gain).toBeCloseTo(10 * Math.log10(2), 9);
});
