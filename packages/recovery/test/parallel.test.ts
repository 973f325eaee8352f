import { iidMatrix } from "@sparsetune/simulator";
import { prepare, uampSbl } from "../src";
import { setPool } from "../src/driver/parallel";
import * as tasks from "../src/worker";
import { draw } from "./problems";

const a = iidMatrix(20, 30, { seed: 1 });
const { ys } = draw(a, { count: 300 });
const solver = uampSbl(a, { iterations: 20 });

test.each([1, 2, 3])("the results of %i workers are those of solveMany, bit for bit", async (workers) => {
  const run = jest.fn(async (name, argument) => Reflect.get(tasks, name)(structuredClone(argument)));
  setPool({ cores: 8, wouldPay: () => true, run });
  const solutions = await solver.solveManyAsync(ys, { workers });
  expect(solutions.map(({ x }) => [...x])).toEqual(solver.solveMany(ys).map(({ x }) => [...x]));
  expect(run.mock.calls.length > 0).toBe(workers > 1);
});

test("recoverManyAsync shares out its work too", async () => {
  const run = jest.fn(async (name, argument) => Reflect.get(tasks, name)(argument));
  setPool({ cores: 2, wouldPay: () => true, run });
  const few = draw(a, { count: 9 }).ys;
  expect(await prepare(a).recoverManyAsync(few)).toEqual(prepare(a).recoverMany(few));
  expect(run).toHaveBeenCalledTimes(2);
});

test("iterates that start while solveManyAsync pauses keep their own state", async () => {
  const [batch, twoBatches] = [32, 64].map((count) => draw(a, { count }).ys);
  const expected = [...solver.iteratesMany(batch)];
  // Every batch seems slow, so a pause follows it.
  let now = 0;
  const clock = jest.spyOn(performance, "now").mockImplementation(() => 100 * now++);
  const pending = solver.solveManyAsync(twoBatches, { workers: 1 });
  const iterates = solver.iteratesMany(batch);
  iterates.next();
  await pending;
  clock.mockRestore();
  expect([...iterates].at(-1)?.[1].x).toEqual(expected.at(-1)?.[1].x);
});

test("a batch that would not gain starts no worker", async () => {
  const run = jest.fn();
  setPool({ cores: 8, wouldPay: () => false, missed() {}, run });
  expect(await solver.solveManyAsync(ys)).toHaveLength(300);
  expect(run).not.toHaveBeenCalled();
});

test("a signal stops the work", async () => {
  await expect(solver.solveManyAsync(ys, { signal: AbortSignal.abort(new Error("enough")) })).rejects.toThrow("enough");
});

test("a worker is sent each plan once, and never answers from another solver's", async () => {
  const run = jest.fn(async (name, argument) => Reflect.get(tasks, name)(structuredClone(argument)));
  setPool({ cores: 2, wouldPay: () => true, run });
  const [first, second] = [5, 6].map((iterations) => uampSbl(a, { iterations }));
  const plansSent = [];
  for (const one of [first, first, second, first]) {
    run.mockClear();
    const [found] = await one.solveManyAsync(ys);
    expect([...found.x]).toEqual([...one.solveMany(ys)[0].x]);
    plansSent.push(run.mock.calls.some(([, { plan }]) => plan));
  }
  expect(plansSent).toEqual([true, false, true, true]);
});
