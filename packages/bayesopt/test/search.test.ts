import { choice, fitGaussianProcess, integer, maximize, minimize, Optimizer, real, textbookMethod } from "../src";
import { expectedImprovement } from "../src/search/acquisition";
import { advance, braninRegret, braninSpace, cubeOf, median, overSeeds, range } from "./helpers";

const waves = ({ x }) => Math.sin(3 * x) + 0.5 * Math.sin(7 * x) + 0.3 * Math.sin(15 * x);
const circle = { x: real(0, 2 * Math.PI) };
const observe = (xs) => xs.map((x) => ({ params: { x }, value: waves({ x }) }));

test.each([
  ["the default start", {}],
  ["x = 1, 3 and 5", { trials: observe([1, 3, 5]), initial: 3 }],
])("from %s, 53 evaluations find the highest of three waves' crests in 18 of 20 seeds", async (_, options) => {
  const runs = await overSeeds(20, (seed) => maximize(waves, circle, { budget: 53, seed, ...options }));
  expect(runs.filter(({ best }) => best.value > 1.799).length).toBeGreaterThanOrEqual(18);
});

test("the textbook method takes the peak of plain EI under the most likely RBF process", () => {
  const xs = range(30).map((i) => 0.1 + 0.2 * i + 0.05 * Math.sin(i));
  const negated = xs.map((x) => -waves({ x }));
  const process = fitGaussianProcess(xs, negated, { kernel: "rbf", lengthScales: "shared", mean: "zero" });
  const best = Math.min(...process.predict(xs).mean);
  const improvements = (grid) => {
    const { mean, std } = process.predict(grid);
    return grid.map((_, i) => expectedImprovement(mean[i], std[i], best));
  };
  const { params } = new Optimizer(circle, { ...textbookMethod, direction: "maximize", trials: observe(xs) }).ask();
  expect(improvements([params.x])[0]).toBeGreaterThan(
    0.97 * Math.max(...improvements(range(6283).map((i) => i / 1000))),
  );
});

test.each([
  textbookMethod,
  { acquisition: "confidence-bound" },
  { acquisition: "ei" },
  { kernel: "rbf", lengthScales: "shared" },
  { priors: false },
])("other methods solve Branin too: %j", async (method) => {
  const runs = await overSeeds(5, (seed) => minimize(braninRegret, braninSpace, { ...method, seed }));
  expect(median(runs.map(({ best }) => best.value))).toBeLessThan(0.01);
});

/** The best value for each seed, with an option on and then off. */
async function withAndWithout(option, objective, space, budget) {
  const regret = async (isOn) => {
    const runs = await overSeeds(9, (seed) => minimize(objective, space, { budget, seed, [option]: isOn }));
    return runs.map(({ best }) => best.value);
  };
  return [await regret(true), await regret(false)];
}

test("the warp helps where values span many orders of magnitude", async () => {
  const steep = ({ x0, x1, x2 }) => Math.expm1(12 * ((x0 - 0.2) ** 2 + (x1 - 0.7) ** 2 + (x2 - x0 - 0.1) ** 2));
  const [on, off] = await withAndWithout("warp", steep, cubeOf(3, real(0, 1)), 30);
  expect(median(on)).toBeLessThan(median(off) / 3);
});

test("the trust region gains digits at a kink", async () => {
  const cone = ({ x0, x1 }) => Math.abs(x0 - 0.23) + 2 * Math.abs(x1 - 0.81);
  const [on, off] = await withAndWithout("local", cone, cubeOf(2, real(0, 1)), 80);
  expect(median(on)).toBeLessThan(median(off) / 3);
});

test("escaping finds the deeper of two wells more often", async () => {
  const well = (p, at, width) => Math.exp(-Object.values(p).reduce((total, x) => total + ((x - at) / width) ** 2, 0));
  const wells = (p) => -well(p, 0.25, 0.4) - 1.3 * well(p, 0.8, 0.22);
  const [on, off] = await withAndWithout("escape", wells, cubeOf(4, real(0, 1)), 80);
  const found = (values) => values.filter((value) => value < -1.2).length;
  expect(found(on)).toBeGreaterThan(found(off));
});

test("probes find better dips along each parameter", async () => {
  const dips = (p) =>
    Object.values(p).reduce(
      (total, x, k) => total + Math.sin(9 * (x - 0.2 * k - 0.1)) ** 2 + Math.abs(x - 0.2 * k - 0.1),
      0,
    );
  const [on, off] = await withAndWithout("escape", dips, cubeOf(4, real(0, 1)), 80);
  const total = (values) => values.reduce((sum, value) => sum + value);
  expect(total(on)).toBeLessThan(0.8 * total(off));
});

test("the kernel is chosen by the data: RBF for a tilted bowl, and Matérn for a kink", () => {
  const kernelFor = (objective) =>
    advance(new Optimizer(cubeOf(2, real(0, 1)), { initial: 40 }), objective, 40).ask().state.global.kernel;
  expect(kernelFor(({ x0, x1 }) => (x0 + x1 - 0.9) ** 2 + 0.1 * (x0 - 0.3) ** 2)).toBe("rbf");
  expect(kernelFor(({ x0, x1 }) => Math.abs(x0 - 0.3) + Math.abs(x1 - 0.6))).toBe("matern52");
});

describe("the model", () => {
  const space = { x: real(0, 1), n: integer(1, 6), c: choice(["a", "b", "c"]), idle: real(1, 100, { log: true }) };
  const objective = ({ x, n, c }) => 8 * (x - 0.3) ** 2 + 0.2 * Math.abs(n - 4) + (c === "b" ? 0 : 0.5);
  const optimizer = advance(new Optimizer(space, { seed: 1, initial: 25 }), objective, 70);
  const model = optimizer.model();

  test("recommends the minimum of a mixed space", () => {
    expect(model.recommended.params).toMatchObject({ x: expect.closeTo(0.3, 2), n: 4, c: "b" });
    expect(model.recommended.value).toBeCloseTo(0, 2);
  });

  test("gives the variance shares of a linear function as importance", () => {
    const linear = ({ x0, x1 }) => 3 * x0 + x1;
    const shares = advance(new Optimizer(cubeOf(3, real(0, 1)), { initial: 30 }), linear, 30)
      .model()
      .importance();
    expect(shares).toEqual({ x0: expect.closeTo(0.9, 1.3), x1: expect.closeTo(0.1, 1.3), x2: expect.closeTo(0, 2) });
  });

  test.each([Number.NaN, 1e9])("shows the risk where trials give %d, and blames the parameter", (bad) => {
    const cliff = ({ x0, x1 }) => (x0 > 0.6 ? bad : (x1 - 0.4) ** 2);
    const risky = advance(new Optimizer(cubeOf(3, real(0, 1)), { initial: 40 }), cliff, 50).model();
    const risks = [0.2, 0.9].map((x0) => risky.predict({ x0, x1: 0.4, x2: 0.5 }).risk);
    expect(risks).toEqual([expect.closeTo(0, 0.5), expect.closeTo(1, 0.5)]);
    expect(risky.importance().x0).toBeGreaterThan(0.4);
  });

  test("slices each kind of parameter through the recommended point", () => {
    const along = (name, options) => model.slice(name, options).map(({ params }) => params[name]);
    expect([along("n"), along("c")]).toEqual([
      [1, 2, 3, 4, 5, 6],
      ["a", "b", "c"],
    ]);
    expect(along("idle", { points: 3 })).toEqual([1, expect.closeTo(10, 10), 100]);
    for (const { params, value, low, high } of model.slice("x", { points: 11 })) {
      expect(Math.abs(value - objective(params))).toBeLessThan(0.05 + 0.15 * objective(params));
      expect(low < value && value < high).toBe(true);
    }
    expect(() => model.slice("y")).toThrow('name must be "x" or "n" or "c" or "idle"');
  });

  test("expects the most improvement where the next trial goes", () => {
    const textbook = new Optimizer(circle, { ...textbookMethod, trials: observe(range(25).map((i) => i / 4)) });
    const before = textbook.model();
    const scores = before.slice("x", { points: 2000 }).map(({ params }) => before.expectedImprovement(params));
    expect(before.expectedImprovement(textbook.ask().params)).toBeGreaterThan(0.99 * Math.max(...scores));
  });

  test("has no effect on the search, and needs a result", () => {
    expect(new Optimizer(space, { seed: 1, initial: 25, trials: optimizer.trials }).ask()).toEqual(optimizer.ask());
    expect(() => new Optimizer(space).model()).toThrow("A model needs a complete trial");
  });
});
