import { Heap } from "@sparsetune/linalg";
import { gaussianProcess } from "../src";
import { range } from "./helpers";

const processOf = (count) => gaussianProcess(range(count), range(count).map(Math.sin), { noiseVariance: 0.01 });

afterEach(() => jest.restoreAllMocks());

test("two models take turns without moving, and any number keep their answers", () => {
  const processes = [5, 20, 9].map(processOf);
  const answers = (some) => some.map((process) => process.predict([2.5]));
  const first = answers(processes);
  expect([answers(processes), answers(processes.slice(1))]).toEqual([first, first.slice(1)]);
  const move = jest.spyOn(Heap.prototype, "reserve");
  for (const _ of range(3)) expect(answers(processes.slice(1))).toEqual(first.slice(1));
  expect(move).not.toHaveBeenCalled();
});

test("only a large model looks for the system's BLAS", () => {
  const system = jest.spyOn(Heap.prototype, "system");
  processOf(100).gradient();
  expect(system).not.toHaveBeenCalled();
  processOf(200).gradient();
  expect(system).toHaveBeenCalled();
});
