import { randomStream, toArrays } from "@sparsetune/linalg";
import { correlatedMatrix, iidMatrix } from "@sparsetune/simulator";
import * as math from "mathjs";
import { loadModel, regress } from "../src";
import version1 from "./fixtures/model-version-1.json";
import { distance } from "./problems";

function data(rows, columns, weight, seed = 1) {
  const { normal } = randomStream(seed);
  const x = toArrays(correlatedMatrix(rows, columns, { seed, correlation: 0.5 })).map((row) =>
    row.map((value, j) => value + j),
  );
  return { x, y: x.map((row) => row.reduce((sum, value, j) => sum + weight(j) * (value - j), 5) + 0.5 * normal()) };
}

test("with much data and no zero weight, it agrees with least squares and its error bars", () => {
  const { x, y } = data(300, 3, (j) => j + 1);
  const design = x.map((row) => [1, ...row]);
  const inverse = math.inv(math.multiply(math.transpose(design), design));
  const weights = math.multiply(inverse, math.transpose(design), y);
  const noise = math.norm(math.subtract(y, math.multiply(design, weights))) ** 2 / 296;
  const model = regress(x, y);
  expect(distance([model.intercept, ...model.coefficients], weights)).toBeLessThan(3e-3);
  expect(
    distance(
      model.std,
      [1, 2, 3].map((j) => Math.sqrt(noise * inverse[j][j])),
    ),
  ).toBeLessThan(0.03);

  const far = [1, 30, -20, 10];
  const { std, mean, high } = model.predict([far.slice(1)]);
  expect(std[0] / Math.sqrt(noise * (1 + math.multiply(far, inverse, far)))).toBeCloseTo(1, 1.3);
  expect((high[0] - mean[0]) / std[0]).toBeCloseTo(1.968, 3);
});

describe.each([
  ["sparse and tall", 60, 12, (j) => Number(j % 5 === 0)],
  ["sparse and wide", 40, 150, (j) => Number(j % 50 === 0)],
  ["dense and wide", 40, 150, (j) => 0.1 * Math.cos(j / 3)],
])("%s data", (_, rows, columns, weight) => {
  test("95% intervals cover new observations", () => {
    const covered = Array.from({ length: 12 }, (_, seed) => {
      const { x, y } = data(rows + 60, columns, weight, seed);
      const { low, high } = regress(x.slice(0, rows), y.slice(0, rows)).predict(x.slice(rows));
      return y.slice(rows).map((value, i) => Number(low[i] < value && value < high[i]));
    });
    expect(math.mean(covered)).toBeGreaterThan(0.89);
    expect(math.mean(covered)).toBeLessThan(0.99);
  });

  test("a change of any column's unit or origin changes no prediction", () => {
    const { x, y } = data(rows, columns, weight);
    const moved = x.map((row) => row.map((value, j) => (value + 1000) * (-10) ** ((j % 21) - 10)));
    const [plain, other] = [regress(x, y).predict(x), regress(moved, y).predict(moved)];
    expect(distance([...other.mean, ...other.std], [...plain.mean, ...plain.std])).toBeLessThan(1e-7);
  });

  test("a saved model predicts exactly as before", () => {
    const { x, y } = data(rows, columns, weight);
    const model = regress(x, y);
    const loaded = loadModel(JSON.stringify(model));
    expect([loaded.predict(x), loaded.toJSON()]).toEqual([model.predict(x), model.toJSON()]);
  });
});

test("a model of format version 1 opens whole", () => {
  const model = loadModel(version1);
  expect(model.toJSON()).toEqual(version1);
  expect(model.predict([[1, 6]]).mean[0]).toBeCloseTo(7.8, 0);
});

test.each([
  [() => loadModel(JSON.stringify(version1).replace('"rows":5', '"rows":6')), "The model file is damaged"],
  [() => loadModel(version1).predict([[1, 2, 3]]), "Each row must have 2 values"],
  [() => loadModel(version1).predict([[1e308, 1e308]]), "rows[0] is too large for a finite prediction"],
  [() => regress([[1, 2]], [1]), "at least 2 rows"],
  [() => regress(iidMatrix(3, 2, { seed: 1 }), [1, 2, 3], { noise: 1 }), 'no option "noise"'],
])("bad input %# names its cause", (call, message) => expect(call).toThrow(message));
