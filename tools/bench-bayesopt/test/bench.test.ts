import { lbfgsb } from "@sparsetune/bayesopt";
import { measureRun, parseLog, problems, randomSearch, sparsetune } from "../src";
import { parseOptions } from "../src/options";
import { optuna } from "../src/optuna";
import { regretReport } from "../src/report";

const fill = (count, value) => Array(count).fill(value);

// Near the published minimisers.
const minimisers = {
  branin: [Math.PI, 2.275],
  hartmann6: [0.20169, 0.150011, 0.476874, 0.275332, 0.311652, 0.6573],
  ackley10: fill(10, 0),
  rosenbrock4: fill(4, 1),
  "hartmann3-noisy": [0.114614, 0.555649, 0.852547],
  "ackley10-shifted": fill(10, 0),
  "rosenbrock4-shifted": fill(4, 1),
  "goldstein-price": [0, -1],
  rastrigin3: fill(3, 0),
  "styblinski-tang5": fill(5, -2.903534),
  michalewicz5: [2.2029, 1.5708, 1.285, 1.9231, 1.7205],
  ellipsoid6: fill(6, 0),
  griewank6: fill(6, 0),
  levy8: fill(8, 1),
  "camel-in-12d": [0.0898, -0.7126, ...fill(10, 0.5)],
  "camel-noisy": [-0.0898, 0.7126],
  beale: [3, 0.5],
  bird: [4.70104, 3.15294],
  "himmelblau-noisy": [3, 2],
  powell4: fill(4, 0),
  "dixon-price5": [1, 2, 3, 4, 5].map((i) => 2 ** (2 ** (1 - i) - 1)),
  salomon5: fill(5, 0),
  "trid6-noisy": [6, 10, 12, 12, 10, 6],
  bohachevsky7: fill(7, 0),
  "different-powers12": fill(12, 0),
};

test.each(Object.entries(minimisers))("%s has its stated minimum, inside its box", (name, start) => {
  const { space, objective, minimum } = problems[name];
  const at = (x) => objective(Object.fromEntries(Array.from(x, (value, i) => [`x${i}`, value])));
  const f = (x, gradient) => {
    gradient.set(x.map((value, i) => (at(x.with(i, value + 1e-6)) - at(x.with(i, value - 1e-6))) / 2e-6));
    return at(x);
  };
  const [lower, upper] = ["low", "high"].map((side) => Object.values(space).map((range) => range[side]));
  expect(lbfgsb(f, start, { lower, upper }).value).toBeCloseTo(minimum, 9);
});

test.each([
  ["mixed", { rate: 10 ** -2.5, decay: 1e-5, dropout: 0.25, layers: 3, units: 128, activation: "gelu" }],
  ["boosting", { rate: 0.02, trees: 600, depth: 9, sample: 0.85, booster: "dart", loss: "huber" }],
])("%s reaches 0", (name, params) => {
  expect(problems[name].objective(params)).toBeCloseTo(0, 12);
});

test("a run gives a falling regret for each evaluation, and the optimizer's ends below random search's", async () => {
  const [ours, random] = await Promise.all(
    [sparsetune(), randomSearch()].map((c) => measureRun(c, problems.branin, 0)),
  );
  expect(ours.regrets).toEqual(ours.regrets.toSorted((a, b) => b - a));
  expect(ours.regrets.length).toBe(40);
  expect(ours.regrets[39]).toBeLessThan(random.regrets[39] / 100);
});

test("the report divides medians, and judges noisy runs at the recommended point", () => {
  const runs = (contender, regrets, extra) =>
    regrets.map((regret, seed) => ({ contender, problem: "camel-noisy", seed, regrets: [9, regret], ...extra }));
  const rows = [
    ...runs("sparsetune", [1, 2, 30], { recommendedRegret: 0.4, cpuSeconds: 1 }),
    ...runs("optuna-gp", [4, 8, 9], { cpuSeconds: 20 }),
  ];
  const report = regretReport(rows, ["camel-noisy"]);
  expect(report).toContain("| camel-noisy (50) | 0.4 | 8 | 0.05 | 1 | 20 |");
  expect(report).toContain("| camel-noisy, best observed | 2 | 8 | 0.25 |");
  expect(report).toContain("all runs: 0.05");
});

test("a torn last line of the log is dropped, and any other bad line is named", () => {
  expect(parseLog('{"seed":1}\n{"se')).toEqual([{ seed: 1 }]);
  expect(() => parseLog('{"seed":1}\noops\n')).toThrow("Line 2");
});

test("bad options and a missing Python are refused", async () => {
  expect(() => parseOptions(["--seeds", "0"])).toThrow("--seeds must be an integer, at least 1");
  expect(() => parseOptions(["branin"])).toThrow('A part must be "standard"');
  await expect(optuna("./no-such-python").start(problems.branin.space, 0, [])).rejects.toThrow("gave no answer");
});
