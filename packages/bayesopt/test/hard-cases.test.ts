import { randomStream } from "@sparsetune/linalg";
import { choice, integer, maximize, minimize, Optimizer, real } from "../src";
import { advance, braninRegret, braninSpace, cubeOf, distinct, median, overSeeds, range } from "./helpers";

const runBranin = (objective, seed, space = braninSpace) => minimize(objective, space, { budget: 40, seed });

describe("failures", () => {
  const crash = () => {
    throw new Error("out of memory");
  };

  test.each([
    ["NaN", () => Number.NaN],
    ["Infinity", () => Infinity],
    ["-Infinity", () => -Infinity],
    ["out of memory", crash],
  ])("a third of the box gives %s: it is recorded, never best, and avoided", async (reason, fail) => {
    const runs = await overSeeds(5, (seed) => runBranin((p) => (p.x > 5 ? fail() : braninRegret(p)), seed));
    for (const { trials, best, recommended } of runs) {
      const failed = trials.filter(({ status }) => status === "failed");
      expect(failed).toEqual(trials.filter(({ params }) => params.x > 5));
      expect(failed[0].reason).toContain(reason);
      expect(failed.filter(({ number }) => number >= 10).length).toBeLessThanOrEqual(6);
      expect(Math.max(best.params.x, recommended.params.x)).toBeLessThanOrEqual(5);
    }
    expect(median(runs.map(({ best }) => best.value))).toBeLessThan(1e-3);
  });

  test("failures at random do not keep the search from the minimum", async () => {
    const runs = await overSeeds(7, (seed) => {
      const random = randomStream(seed, "crashes");
      return minimize((p) => (random.uniform() < 0.2 ? crash() : braninRegret(p)), braninSpace, { budget: 50, seed });
    });
    expect(median(runs.map(({ best }) => best.value))).toBeLessThan(1e-3);
  });

  test("a minimum on the edge of a failing region is approached", async () => {
    const objective = ({ x, y }) => (x + y < 1 ? Number.NaN : x * x + y * y);
    const runs = await overSeeds(5, (seed) => minimize(objective, { x: real(0, 2), y: real(0, 2) }, { seed }));
    expect(median(runs.map(({ best }) => best.value))).toBeLessThan(0.53);
  });

  test.each([Number.NaN, 1e9])("values that fall towards a region of %d do not trap the search there", async (bad) => {
    const isOut = ({ x0, x1, x2 }) => x0 + x1 + x2 < 1.5;
    const objective = (p) => (isOut(p) ? bad : p.x0 ** 2 + p.x1 ** 2 + p.x2 ** 2);
    const runs = await overSeeds(3, (seed) => minimize(objective, cubeOf(3, real(0, 1)), { budget: 60, seed }));
    for (const { trials, best } of runs) {
      expect(trials.slice(30).filter(({ params }) => isOut(params)).length).toBeLessThanOrEqual(18);
      expect(best.value).toBeLessThan(0.8);
    }
  });

  test("an objective that always fails stops the run early, with its own error", async () => {
    const bug = new TypeError("model is undefined");
    const objective = jest.fn(() => Promise.reject(bug));
    await expect(minimize(objective, braninSpace, { budget: 500 })).rejects.toBe(bug);
    expect(objective).toHaveBeenCalledTimes(10);
    await expect(minimize(() => undefined, braninSpace, { budget: 3 })).rejects.toThrow("it returned undefined");
  });
});

test.each([0, 4, 15, 25])("an outlier of 1e9 at trial %d leaves the regret as it was", async (at) => {
  const runs = await overSeeds(7, (seed) =>
    runBranin((p, { number }) => (number === at ? 1e9 : braninRegret(p)), seed),
  );
  expect(median(runs.map(({ best }) => best.value))).toBeLessThan(1e-4);
});

test.each([
  ["values as they are", (value) => value, 1],
  ["values × 1e-15", (value) => value * 1e-15, 1],
  ["values × 1e12", (value) => value * 1e12, 1],
  ["values × 1e305", (value) => (value - 150) * 1e305, 1],
  ["values + 1e9", (value) => value + 1e9, 1],
  ["an axis × 1e9", (value) => value, 1e9],
])("units do not matter: %s", async (_, convert, unit) => {
  const regret = ({ x, y }) => braninRegret({ x: x / unit, y });
  const space = { ...braninSpace, x: real(-5 * unit, 10 * unit) };
  const runs = await overSeeds(7, (seed) => runBranin((p) => convert(regret(p)), seed, space));
  expect(median(runs.map(({ best }) => regret(best.params)))).toBeLessThan(2e-5);
});

test.each([
  [minimize, 1e-4],
  [maximize, 0.2],
])("every point lies inside a log range, whose end is reached exactly: %#", async (optimize, end) => {
  const { trials, best } = await optimize(({ rate }) => Math.log(rate), { rate: real(1e-4, 0.2, { log: true }) });
  expect(trials.filter(({ params: { rate } }) => rate < 1e-4 || rate > 0.2)).toEqual([]);
  expect(best.params.rate).toBe(end);
});

test("a range with no width is a constant", async () => {
  const constants = { a: real(1, 1), n: integer(4, 4), c: choice(["only"]) };
  const { trials, best, importance } = await minimize(
    ({ x }) => x * x,
    { ...constants, x: real(-1, 2) },
    { budget: 20 },
  );
  for (const { params } of trials) expect(params).toMatchObject({ a: 1, n: 4, c: "only" });
  expect(best.value).toBeLessThan(1e-4);
  expect(importance).toEqual({ a: 0, n: 0, c: 0, x: 1 });
  expect(await minimize(() => 3, constants)).toMatchObject({ status: "space-exhausted", recommended: { value: 3 } });
  const repeated = await minimize((_, { number }) => number % 2, constants, { noisy: true, budget: 20 });
  expect([repeated.trials.length, distinct(repeated.trials)]).toEqual([20, 1]);
});

test.each([
  [2, 0],
  [20, 0],
  [20, 1],
])("the same point may be told %d times, with a spread of %d", (times, spread) => {
  const optimizer = new Optimizer(braninSpace);
  const trial = optimizer.ask();
  for (const i of range(times)) optimizer.tell(trial, braninRegret(trial.params) + spread * Math.sin(i));
  expect(optimizer.trials.map(({ number }) => number)).toEqual(range(times));
  expect(advance(optimizer, braninRegret, 50).best.value).toBeLessThan(0.1);
});

describe("a small space", () => {
  const space = { a: integer(1, 3), b: integer(1, 3) };

  test.each([{}, { initial: 2 }, { concurrency: 4 }])("is tried once through: %j", async (options) => {
    const { trials, status } = await minimize(({ a, b }) => a * b, space, { budget: 30, ...options });
    expect([trials.length, distinct(trials), status]).toEqual([9, 9, "space-exhausted"]);
    expect(() => new Optimizer(space, { trials }).ask()).toThrow("All 9 points of the space have been tried");
  });

  test("is measured again if results are noisy", async () => {
    const random = randomStream(1);
    const result = await minimize(({ a, b }) => a + b + 0.3 * random.normal(), space, { budget: 30, noisy: true });
    expect([result.trials.length, result.status]).toEqual([30, "budget-spent"]);
    expect(result.recommended.params).toEqual({ a: 1, b: 1 });
  });

  test("of 120 mixed points has no repeat either", async () => {
    const mixed = { n: integer(1, 40, { log: true }), c: choice([0, 1, 2]) };
    const { trials } = await minimize(({ n, c }) => Math.abs(n - 7) + c, mixed, { budget: 200 });
    expect([trials.length, distinct(trials)]).toEqual([120, 120]);
  });
});

test("a constant objective is explored at points far apart", async () => {
  const { trials, importance } = await minimize(() => 1, { x: real(0, 1), y: real(0, 1) }, { budget: 40 });
  const gap = ({ params: p }, i) =>
    Math.min(...trials.slice(0, i).map(({ params: q }) => Math.hypot(p.x - q.x, p.y - q.y)));
  expect(Math.min(...trials.map(gap).slice(10))).toBeGreaterThan(0.08);
  expect(importance).toEqual({ x: 0, y: 0 });
});

describe.each([0, 12, 30])("four asks with no tell, after %d trials", (told) => {
  test.each([real, integer])("are four new points: %p", (kind) => {
    const optimizer = advance(new Optimizer({ x: kind(-5, 10), y: kind(0, 15) }), braninRegret, told);
    for (const _ of range(4)) optimizer.ask();
    expect(distinct(optimizer.trials)).toBe(told + 4);
  });
});

test.each([2, 20])("parallel asks of a noisy study on integers up to %d are distinct too", (high) => {
  for (const seed of range(4)) {
    const random = randomStream(seed);
    const optimizer = new Optimizer(cubeOf(2, integer(0, high)), { seed, noisy: true });
    advance(optimizer, ({ x0, x1 }) => (x0 / high - 0.3) ** 2 + (x1 / high - 0.6) ** 2 + 0.02 * random.normal(), 20);
    expect(distinct(range(4).map(() => optimizer.ask()))).toBe(4);
  }
});

test("a run resumed from JSON at any trial is the unbroken run", async () => {
  const space = { ...braninSpace, n: integer(1, 50, { log: true }), c: choice(["a", "b"]) };
  const objective = (p) => (p.y > 13 ? Number.NaN : braninRegret(p) + Math.abs(p.n - 9) + (p.c === "a" ? 3 : 0));
  const whole = await minimize(objective, space, { budget: 70, seed: 4 });
  expect(new Set(whole.trials.map(({ state }) => state.step))).toEqual(
    new Set(["design", "global", "local", "probe", "escape"]),
  );
  for (const budget of [3, 17, 55]) {
    const first = await minimize(objective, space, { budget, seed: 4 });
    const trials = JSON.parse(JSON.stringify(first.trials));
    expect(await minimize(objective, space, { budget: 70, seed: 4, trials })).toEqual(whole);
  }
});

test("under heavy noise the recommended point is not the lucky draw", async () => {
  const runs = await overSeeds(15, (seed) => {
    const random = randomStream(seed, "noise");
    return minimize(({ x }) => x * x + random.normal(), { x: real(-2, 3) }, { budget: 60, seed });
  });
  const regret = (key) => median(runs.map((run) => run[key].params.x ** 2));
  expect(regret("recommended")).toBeLessThan(regret("best") / 2);
  expect(median(runs.map(({ best }) => best.value))).toBeLessThan(-1.5);
  expect(Math.abs(median(runs.map(({ recommended }) => recommended.value)))).toBeLessThan(0.3);
});

test("500 clustered trials of 30 integers never throw, and take no more memory as they go", () => {
  const objective = (params) => Object.values(params).reduce((total, n, k) => total + (n - (k % 5)) ** 2, 0);
  const optimizer = advance(new Optimizer(cubeOf(30, integer(0, 5))), objective, 250);
  const sizeOf = (trial) => JSON.stringify(trial).length;
  const before = process.memoryUsage().rss;
  advance(optimizer, objective, 250);
  expect(process.memoryUsage().rss - before).toBeLessThan(150e6);
  // At most the parameters, and the hyperparameters of three models.
  expect(Math.max(...optimizer.trials.map(sizeOf))).toBeLessThan(3000);
  expect(distinct(optimizer.trials)).toBe(500);
  expect(optimizer.best.value).toBeLessThanOrEqual(2);
});
