// The engine on the emulator, with the last toolkit's NVRTC. tools/gpu-check runs the whole contract with the first's.
import { cpuEngine, evaluate, record } from "@sparsetune/compute";
import { operationContract, relativeError } from "@sparsetune/compute/contract";
import { randomStream, tabulate, toArrays } from "@sparsetune/linalg";
import koffi from "koffi";
import { cudaEngine } from "../src";
import { emulateCuda } from "./emulator";
import { toolkits } from "./toolkits";

const MIB = 2 ** 20;
const random = randomStream(1);
const draw = (rows, columns) => tabulate(rows, columns, () => 0.5 + random.uniform());

for (const toolkit of toolkits.slice(-1)) {
  const card = emulateCuda(koffi, toolkit, 1024 * MIB);
  afterAll(card.close);

  const counter = (columns) =>
    cudaEngine().load(record({ a: { rows: 1, columns } }, { next: ({ add }, { a }) => ({ a: add(a, 1) }) }));
  function counted(work) {
    const before = { ...card.counts };
    work();
    return Object.fromEntries(Object.entries(card.counts).map(([name, count]) => [name, count - before[name]]));
  }
  function expectCpuResults(inputs, routine) {
    const [actual, expected] = [cudaEngine(), cpuEngine()].map((engine) => evaluate(engine, inputs, routine));
    for (const name in expected) expect(relativeError(actual[name], toArrays(expected[name]))).toBeLessThan(1e-12);
  }

  test.each(Object.entries(operationContract()))(
    "%s",
    (_, check) => {
      expect(() => check(cudaEngine("float32"))).not.toThrow();
    },
    180_000,
  );

  test("operations between products share a kernel, and a repeated routine is replayed as one graph", () => {
    const step = ({ matmul, div, exp, rowSum, tanh, mul }, { x, w }) => {
      const weights = exp(tanh(matmul(x, w)));
      return { x: mul(div(weights, rowSum(weights)), 2) };
    };
    const machine = cudaEngine().load(record({ x: draw(5, 9), w: draw(9, 9) }, { step }));
    expect(counted(() => machine.run("step", 2))).toMatchObject({ launches: 2, replays: 1 });
    expect(counted(() => machine.run("step", 50))).toEqual({ launches: 0, replays: 50, allocations: 0 });
    expect([...machine.read("x").data]).toEqual(Array(45).fill(expect.closeTo(2 / 9, 12)));
  });

  test("idle machines give their memory back, and keep their values", () => {
    const machines = Array.from({ length: 12 }, () => counter(4 * MIB));
    const { allocations } = counted(() => {
      for (const machine of machines) machine.run("next", 0);
    });
    machines[0].run("next");
    for (const machine of machines.slice(1, 6)) machine.run("next", 0);
    expect([allocations, machines[0].read("a").data.at(-1)]).toEqual([3, 1]);
    expect(card.usedBytes()).toBeLessThan(300 * MIB);
  });

  test("a program that does not fit says so, and the engine goes on", () => {
    expect(() => counter(100 * MIB).run("next")).toThrow("The GPU cannot give this program its 1600 MiB");
    const small = counter(1);
    small.run("next", 3);
    expect(small.read("a").data[0]).toBe(3);
  });

  test("long rows, many results, and more posteriors than one call takes", () => {
    expectCpuResults({ a: draw(2, 70_001) }, ({ tanh, columnSum }, { a }) => ({ out: columnSum(tanh(a)) }));
    const many = Object.fromEntries(Array.from({ length: 70 }, (_, i) => [`v${i}`, draw(2, 1 + (i % 5))]));
    expectCpuResults(many, (_, values) => values);
    const matrix = draw(1, 1);
    expectCpuResults({ y: draw(32_770, 1) }, (ops, { y }) => ops.posteriorAdjoint(matrix, y, { mean: y, variance: y }));
  }, 180_000);
}
