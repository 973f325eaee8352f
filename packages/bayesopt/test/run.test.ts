import { getEventListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { maximize, minimize, Optimizer, real } from "../src";
import { advance, braninRegret, braninSpace, distinct, median, overSeeds, range } from "./helpers";

const line = { x: real(0, 1) };
const statuses = (trials) => trials.map(({ status }) => status);

test("maximising −f takes the points that minimising f does, and a seed changes them", async () => {
  const points = ({ trials }) => trials.map(({ params }) => params);
  const down = await minimize(braninRegret, braninSpace, { budget: 20, seed: 2 });
  const up = await maximize((p) => -braninRegret(p), braninSpace, { budget: 20, seed: 2 });
  const { params, value, low, high } = down.recommended;
  expect(points(up)).toEqual(points(down));
  expect(up.recommended).toEqual({ params, value: -value, low: -high, high: -low, risk: 0 });
  expect(points(await minimize(braninRegret, braninSpace, { budget: 20, seed: 3 }))).not.toEqual(points(down));
});

test("concurrency keeps that many evaluations under way, and the search still converges", async () => {
  const runs = await overSeeds(5, async (seed) => {
    let [running, most] = [0, 0];
    const objective = async (params, { number }) => {
      most = Math.max(most, ++running);
      for (let turn = 0; turn < 20 + 30 * (number % 3); turn++) await undefined;
      running--;
      return braninRegret(params);
    };
    const reported = [];
    const onTrial = (trial) => reported.push(trial);
    const { trials, best } = await minimize(objective, braninSpace, { budget: 60, concurrency: 4, seed, onTrial });
    expect([most, trials.length, distinct(trials)]).toEqual([4, 60, 60]);
    expect(reported.toSorted((a, b) => a.number - b.number)).toEqual(trials);
    return best.value;
  });
  expect(median(runs)).toBeLessThan(1e-3);
});

describe("aborting", () => {
  test("keeps the finished trials, and leaves the one cut short for the next run", async () => {
    const controller = new AbortController();
    const objective = async (params, { number, signal }) => {
      if (number === 12) controller.abort();
      signal.throwIfAborted();
      return braninRegret(params);
    };
    const { status, trials } = await minimize(objective, braninSpace, { signal: controller.signal });
    expect([status, ...statuses(trials.slice(11))]).toEqual(["aborted", "complete", "pending"]);
    const resume = (options) => minimize(braninRegret, braninSpace, { budget: 20, ...options });
    expect(await resume({ trials })).toEqual(await resume({}));
  });

  test("works from a timer while the objective is synchronous", async () => {
    const controller = new AbortController();
    const onTrial = () => void setTimeout(() => controller.abort());
    const { status } = await minimize(({ x }) => x, line, { budget: 1000, signal: controller.signal, onTrial });
    expect(status).toBe("aborted");
  });

  test("before any result rejects with the signal's reason", async () => {
    const objective = jest.fn();
    await expect(minimize(objective, line, { signal: AbortSignal.abort("enough") })).rejects.toBe("enough");
    expect(objective).not.toHaveBeenCalled();
  });
});

test("an error in onTrial stops the other evaluations, and ends the run", async () => {
  const objective = (_, { number, signal }) => (number === 0 ? 1 : sleep(60_000, 1, { signal }));
  const onTrial = () => Promise.reject(new Error("disk full"));
  await expect(minimize(objective, line, { concurrency: 3, onTrial })).rejects.toThrow("disk full");
});

describe("patience", () => {
  const bug = new Error("out of memory");
  const broken = () => Promise.reject(bug);

  test("waits for slow successes while quick failures pile up", async () => {
    const objective = ({ x }) => (x > 0.3 ? broken() : sleep(1, x));
    const { status, best } = await minimize(objective, line, { budget: 40, concurrency: 16 });
    expect([status, best.value < 0.1]).toEqual(["budget-spent", true]);
  });

  test("starts nothing more while it waits, and gives up if the slow ones fail too", async () => {
    const objective = jest.fn((_, { number }) => (number < 2 ? sleep(1).then(broken) : broken()));
    await expect(minimize(objective, line, { budget: 500, concurrency: 3 })).rejects.toBe(bug);
    expect(objective).toHaveBeenCalledTimes(12);
  });

  test("does not take a result from elsewhere as a sign that the objective works", async () => {
    const objective = jest.fn(broken);
    await expect(minimize(objective, line, { trials: [{ params: { x: 0.5 }, value: 1 }] })).rejects.toBe(bug);
    expect(objective).toHaveBeenCalledTimes(10);
  });

  test("remembers the successes of a run that is resumed", async () => {
    const { trials } = await minimize(({ x }) => x, line, { budget: 2 });
    expect((await minimize(broken, line, { trials, budget: 6, patience: 2 })).status).toBe("budget-spent");
  });

  test("blames an objective that throws nothing", async () => {
    await expect(minimize(() => Promise.reject(), line, { budget: 3 })).rejects.toThrow("objective threw undefined");
  });
});

test("listeners on an evaluation's signal do not pile up", async () => {
  const objective = (_, { signal }) => {
    signal.addEventListener("abort", () => undefined);
    return getEventListeners(signal, "abort").length;
  };
  const { trials } = await minimize(objective, line, { budget: 12, concurrency: 3 });
  expect(trials.map(({ value }) => value)).toEqual(Array(12).fill(1));
});

describe("earlier trials", () => {
  test("replace the space-filling start, and count towards the budget", async () => {
    const trials = range(11).map((i) =>
      Object.freeze({ params: Object.freeze({ x: i / 10 }), value: (i / 10 - 0.63) ** 2 }),
    );
    const result = await minimize(({ x }) => (x - 0.63) ** 2, line, { budget: 13, trials });
    expect(result.trials.length).toBe(13);
    expect(result.best.params.x).toBeCloseTo(0.63, 2);
  });

  test("may come out of order, with gaps, failures and a pending line before its result", () => {
    const trials = [
      { number: 3, params: { x: 0.3 }, status: "pending" },
      { number: 1, params: { x: 0.1 }, status: "failed", reason: "timed out" },
      { number: 3, params: { x: 0.3 }, status: "complete", value: 5 },
      { params: { x: 0.4 }, value: null },
    ];
    const optimizer = new Optimizer(line, { trials });
    expect(optimizer.trials).toEqual([trials[1], trials[2], expect.objectContaining({ number: 4, status: "failed" })]);
    expect(optimizer.ask().number).toBe(5);
  });

  test("count towards the space-filling start by how many they are, whatever their numbers", () => {
    const trials = [40, 2 ** 31].map((number, i) => ({ number, params: { x: i / 2 }, value: i }));
    const optimizer = advance(new Optimizer(line, { trials }), ({ x }) => x, 9);
    expect(optimizer.trials.slice(2).map(({ state }) => state.step === "design")).toEqual([
      ...Array(8).fill(true),
      false,
    ]);
  });

  test("of two runs keep each result with its pending line, though their numbers clash", () => {
    const logOf = (x) => [
      { number: 0, params: { x }, status: "pending" },
      { number: 0, params: { x }, status: "complete", value: x },
    ];
    const { trials } = new Optimizer(line, { trials: [...logOf(0.1), ...logOf(0.2)] });
    expect(trials).toEqual([logOf(0.1)[1], { ...logOf(0.2)[1], number: 1 }]);
  });

  test("that all failed do not stop a run whose objective has been mended", async () => {
    const { trials } = advance(new Optimizer(line), () => Number.NaN, 15);
    expect((await minimize(({ x }) => x, line, { budget: 30, trials })).best.value).toBeLessThan(0.1);
  });

  test("beyond the model's size still lead to the minimum", () => {
    const { trials } = advance(new Optimizer(braninSpace, { initial: 700 }), braninRegret, 700);
    expect(advance(new Optimizer(braninSpace, { trials }), braninRegret, 8).best.value).toBeLessThan(1e-3);
  });
});

test("a trial can be told from a copy, or failed with a reason", () => {
  const optimizer = new Optimizer(line);
  const [first, second] = [optimizer.ask(), optimizer.ask()];
  expect(optimizer.fail(second, new Error("exit status 2"))).toEqual({
    ...second,
    status: "failed",
    reason: "exit status 2",
  });
  expect(optimizer.tell({ number: 0, params: { ...first.params } }, 4)).toEqual({
    ...first,
    status: "complete",
    value: 4,
  });
  expect(statuses(optimizer.trials)).toEqual(["complete", "failed"]);
});

test.each([
  [{ budget: 0 }, "budget must be an integer, at least 1"],
  [{ concurrency: 1.5 }, "concurrency must be an integer"],
  [{ seed: "1" }, "seed must be an integer"],
  [{ iterations: 5 }, 'minimize has no option "iterations"'],
  [{ direction: "maximize" }, 'minimize has no option "direction"'],
  [{ signal: new AbortController() }, "signal must be an AbortSignal"],
  [{ onTrial: true }, "onTrial must be a function"],
  [{ acquisition: "ucb" }, 'acquisition must be "log-ei" or "ei" or "confidence-bound"'],
  [{ mean: "zero" }, "needs warp: false"],
  [{ trials: {} }, "trials must be an array"],
  [
    { trials: [{ params: { x: 2 }, value: 1 }] },
    "trials[0].params.x must be a finite number, at least 0 and at most 1",
  ],
  [{ trials: [{ params: {}, value: 1 }] }, "trials[0].params.x must be"],
  [{ trials: [{ params: { x: 0, y: 0 }, value: 1 }] }, 'trials[0].params has "y", which is not in the space'],
  [{ trials: [{ params: { x: 0 }, value: "1" }] }, "trials[0].value must be a number"],
  [
    { trials: [{ params: { x: 0 }, value: 1, state: { step: "local", local: { kernel: "rbf", setting: [null] } } }] },
    "trials[0].state.local.setting[0]",
  ],
])("bad options are refused before any evaluation: %j", async (options, message) => {
  const objective = jest.fn();
  await expect(minimize(objective, line, options)).rejects.toThrow(message);
  expect(objective).not.toHaveBeenCalled();
});

test("a value of the wrong kind is named for what it is", async () => {
  const optimizer = new Optimizer(line);
  expect(() => optimizer.tell(optimizer.ask(), Promise.resolve(1))).toThrow("it is a promise");
  await expect(minimize(() => 10n, line)).rejects.toThrow("it returned the BigInt 10");
});

test("a failure keeps what a thrown object says", () => {
  const optimizer = new Optimizer(line);
  const cycle = {};
  cycle.self = cycle;
  const reasons = [{ code: "ENOMEM" }, cycle, 137].map((cause) => optimizer.fail(optimizer.ask(), cause).reason);
  expect(reasons).toEqual(['{"code":"ENOMEM"}', "an object", "137"]);
});
