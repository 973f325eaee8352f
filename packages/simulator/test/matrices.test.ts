import { multiply, svd, toArrays } from "@sparsetune/linalg";
import * as math from "mathjs";
import { correlatedMatrix, iidMatrix, illConditionedMatrix, lowRankMatrix, nonZeroMeanMatrix } from "../src";

test("i.i.d. entries are standard normal, and follow the seed", () => {
  const values = [...iidMatrix(200, 300, { seed: 1 }).data];
  expect(math.mean(values)).toBeCloseTo(0, 1.7);
  expect(math.variance(values)).toBeCloseTo(1, 1.5);
  expect(iidMatrix(3, 4, { seed: 1 })).toEqual(iidMatrix(3, 4, { seed: 1 }));
  expect(iidMatrix(3, 4, { seed: 2 })).not.toEqual(iidMatrix(3, 4, { seed: 1 }));
});

test("a correlated matrix is the paper's product, by mathjs's square roots", () => {
  const root = (n) =>
    math.sqrtm(
      math
        .range(0, n)
        .toArray()
        .map((i, _, all) => all.map((j) => 0.6 ** Math.abs(i - j))),
    );
  const expected = math.multiply(root(5), toArrays(iidMatrix(5, 7, { seed: 3 })), root(7)).flat();
  correlatedMatrix(5, 7, { seed: 3, correlation: 0.6 }).data.forEach((value, at) => {
    expect(value).toBeCloseTo(expected[at], 6);
  });
});

test.each([
  [20, 30],
  [30, 20],
])("an ill-conditioned %i × %i matrix has the condition number asked for", (m, n) => {
  const { singularValues } = svd(illConditionedMatrix(m, n, { seed: 1, condition: 1e4 }));
  expect(singularValues[0] / singularValues[19]).toBeCloseTo(1e4, 4);
});

test("a low-rank matrix has the rank asked for", () => {
  const a = lowRankMatrix(20, 30, { seed: 1, rank: 7 });
  const { singularValues } = svd(multiply(a, a, { transposeB: true }));
  expect(singularValues.filter((value) => value > 1e-9)).toHaveLength(7);
});

test("a matrix with a mean has it", () => {
  expect(math.mean([...nonZeroMeanMatrix(100, 100, { seed: 1, mean: 10 }).data])).toBeCloseTo(10, 1);
});

test.each([
  [() => iidMatrix(0, 3, { seed: 1 }), "rows must be"],
  [() => iidMatrix(3, 3, {}), "seed must be"],
  [() => iidMatrix(3, 3, { seed: 1, mean: 5 }), 'no option "mean"'],
  [() => correlatedMatrix(3, 3, { seed: 1, correlation: 2 }), "correlation must be"],
  [() => lowRankMatrix(3, 5, { seed: 1, rank: 4 }), "rank must be an integer, at least 1 and at most 3"],
])("bad input %# names its cause", (call, message) => expect(call).toThrow(message));
