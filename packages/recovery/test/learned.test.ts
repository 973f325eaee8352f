import { toArrays } from "@sparsetune/linalg";
import { correlatedMatrix, iidMatrix } from "@sparsetune/simulator";
import { empiricalTuner, learnedTuner, trainTuner } from "@sparsetune/tuner";
import { decibels, nmse, sbl, uampSbl } from "../src";
import { distance, draw, pooledError, scaled } from "./problems";

const tuner = learnedTuner();

test.each([15, 50])("at %i dB, 15 iterations do what the empirical rule does in 50", (snr) => {
  const a = correlatedMatrix(80, 100, { seed: 11, correlation: 0.1 });
  const { xs, ys } = draw(a, { snr, count: 500, seed: 11 });
  const error = (options) =>
    decibels(
      nmse(
        uampSbl(a, options)
          .solveMany(ys)
          .map(({ x }) => x),
        xs,
      ),
    );
  expect(error({ tuner, iterations: 15 })).toBeLessThan(error({ tuner: empiricalTuner(), iterations: 50 }));
});

test("it beats the rule at N = 600, and stays as good far past its training depth", () => {
  const a = iidMatrix(300, 600, { seed: 1 });
  const { xs, ys } = draw(a, { count: 4 });
  const error = (options) => pooledError(uampSbl(a, options).solveMany(ys), xs);
  const usual = error({ tuner, iterations: 50 });
  expect(usual).toBeLessThan(error({ iterations: 50 }) - 0.5);
  expect(error({ tuner, iterations: 1000 })).toBeLessThan(usual + 0.2);
});

describe.each([uampSbl, sbl])("in solver %#", (make) => {
  const a = iidMatrix(30, 50, { seed: 1 });

  test("it ignores the order of the columns, and all units", () => {
    const { y } = draw(a);
    const reversed = toArrays(scaled(a, 1e5)).map((row) => row.toReversed());
    const other = make(reversed, { tuner, iterations: 20 }).solve(y.map((value) => 1e5 * value));
    expect(distance(other.x.toReversed(), make(a, { tuner, iterations: 20 }).solve(y).x)).toBeLessThan(1e-8);
  });

  test("it is exact without noise, and gives zero for y = 0", () => {
    const { x, y } = draw(a, { snr: Infinity });
    expect(distance(make(a, { tuner }).solve(y).x, x)).toBeLessThan(1e-5);
    expect(make(a, { tuner }).solve(y.fill(0)).x).toEqual(new Float64Array(50));
  });
});

test("one call fits it to a user's own matrix and signals", async () => {
  const a = iidMatrix(16, 24, { seed: 1 });
  const setting = { sparsity: 0.8, snr: 30, count: 320 };
  const [{ xs: x, ys: y }, fresh] = [draw(a, setting), draw(a, { ...setting, seed: 2 })];
  const trained = await trainTuner(uampSbl(a), { training: { x, y }, epochs: 20 });
  const error = (own) => pooledError(uampSbl(a, { tuner: own, iterations: 50 }).solveMany(fresh.ys), fresh.xs);
  expect(error(trained.tuner)).toBeLessThan(error(tuner) - 0.1);
});
