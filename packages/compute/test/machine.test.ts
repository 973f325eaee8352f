import { zeros } from "@sparsetune/linalg";
import { cpuEngine, evaluate, record, toEngine } from "../src";

const engine = cpuEngine();
const ONE = { rows: 1, columns: 1 };
const fibonacci = record({ a: ONE, b: ONE }, { next: ({ add }, { a, b }) => ({ a: b, b: add(a, b) }) });

function loadFibonacci(program = fibonacci, precision = "float64") {
  const machine = cpuEngine(precision).load(program);
  machine.write("b", [1]);
  return machine;
}

test("a result may have an input's name", () => {
  const swapped = evaluate(engine, { a: [[1]], b: [[2]] }, (_, { a, b }) => ({ a: b, b: a, c: a }));
  expect([swapped.a.data[0], swapped.b.data[0], swapped.c.data[0]]).toEqual([2, 1, 1]);
});

test("machines that take turns keep their own variables, even when the heap is replaced", () => {
  const [first, second] = [loadFibonacci(), loadFibonacci(fibonacci, "float32")];
  const large = engine.load(
    record({ a: { rows: 1000, columns: 9000 } }, { grow: ({ add }, { a }) => ({ a: add(a, 1) }) }),
  );
  for (let turn = 0; turn < 2; turn++) {
    first.run("next", 5);
    large.run("grow");
    second.run("next", 10);
  }
  expect([first.read("a").data[0], second.read("a").data[0], large.read("a").data.at(-1)]).toEqual([55, 6765, 2]);
});

test("a program is plain data", () => {
  const machine = loadFibonacci(structuredClone(fibonacci));
  machine.run("next", 10);
  expect(machine.read("a").data[0]).toBe(55);
});

test.each([
  [({ add }, { a, b }) => ({ c: add(a, b) }), "Cannot add 2 × 3 and 3 × 2"],
  [({ matmul }, { a }) => ({ c: matmul(a, a) }), "Cannot multiply 2 × 3 by 2 × 3"],
  [(_, { b }) => ({ a: b }), "a is 2 × 3, and cannot take a 3 × 2 value"],
  [({ add }, { a }) => ({ c: add(a, zeros(2, 3)) }), "pass a matrix through constant()"],
  [({ posterior }, { a }) => posterior(zeros(4, 3), a, a), "y must be 2 × 4, but it is 2 × 3"],
])("a mistake in a routine is reported when it is recorded: %#", (routine, message) => {
  expect(() => record({ a: zeros(2, 3), b: zeros(3, 2) }, { routine })).toThrow(message);
});

test("a mistake in using a machine names it", () => {
  const machine = loadFibonacci();
  expect(() => machine.write("a", [1, 2])).toThrow("a is 1 × 1, and cannot take 2 values");
  expect(() => machine.read("c")).toThrow('no variable "c"; it has a, b');
  expect(() => machine.run("previous")).toThrow('no routine "previous"');
  expect(() => cpuEngine("float16")).toThrow('precision must be "float64" or "float32"');
  expect(() => engine.load(record({ a: { rows: 1e5, columns: 1e5 } }, {}))).toThrow("the limit is 2 GiB");
});

test("an engine is chosen by name, and a missing one is never replaced", () => {
  expect(toEngine("cpu", "float32")).toBe(cpuEngine("float32"));
  expect(() => toEngine("gpu")).toThrow('engine must be "cpu"');
  expect(() => toEngine("cuda")).toThrow("The cuda engine needs Node");
});
