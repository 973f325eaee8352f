import type { Engine, Machine } from "../engine";
import { evaluate } from "../evaluate";
import { record } from "../record";
import { type Contract, demand } from "./agreement";

const ONE = { rows: 1, columns: 1 };

function fibonacci(engine: Engine): Machine {
  const machine = engine.load(record({ a: ONE, b: ONE }, { next: ({ add }, { a, b }) => ({ a: b, b: add(a, b) }) }));
  machine.write("b", [1]);
  return machine;
}

function demandValues(machine: Machine, variable: string, expected: readonly number[]): void {
  const actual = machine.read(variable).data.join();
  demand(actual === expected.join(), `${variable} is ${actual}, and should be ${expected}`);
}

/** How every machine must keep its variables. */
export const machineContract: Contract = {
  "a routine assigns all of its results at once, and machines that take turns keep their own"(engine) {
    const machines = [fibonacci(engine), fibonacci(engine)];
    for (const times of [4, 0, 6]) for (const [i, machine] of machines.entries()) machine.run("next", (i + 1) * times);
    demandValues(machines[0], "a", [55]);
    demandValues(machines[1], "a", [6765]);
  },

  "a machine keeps its variables while hundreds of others come and go"(engine) {
    const first = fibonacci(engine);
    first.run("next", 5);
    for (let other = 0; other < 600; other++) fibonacci(engine).run("next", 2);
    first.run("next", 5);
    demandValues(first, "a", [55]);
  },

  "later routines read what earlier ones introduced, and smaller results broadcast"(engine) {
    const machine = engine.load(
      record(
        { a: { rows: 2, columns: 3 }, b: ONE },
        {
          sum: ({ rowSum }, { a }) => ({ sums: rowSum(a) }),
          fill: (ops, { sums }) => ({ a: sums, b: ops.constant(4) }),
        },
      ),
    );
    const values = Float64Array.of(0, 1, 2, 3, 4, 5, 6);
    machine.write("a", values.subarray(1));
    values.fill(9);
    machine.run("sum");
    machine.run("fill");
    demandValues(machine, "a", [6, 6, 6, 15, 15, 15]);
    demandValues(machine, "b", [4]);
  },

  "a host's map may use the engine itself"(engine) {
    const double = (x: Float64Array): Float64Array =>
      evaluate(engine, { x: [x] }, ({ mul }, { x }) => ({ x: mul(x, 2) })).x.data;
    const map = { rows: 2, columns: 2, forward: double, adjoint: double };
    const machine = engine.load(
      record(
        { a: { rows: 2, columns: 2 } },
        { next: ({ add, apply }, { a }) => ({ a: add(apply(map, add(a, 1), "forward"), a) }) },
      ),
    );
    machine.write("a", [0, 1, 2, 3]);
    machine.run("next", 3);
    demandValues(machine, "a", [26, 53, 80, 107]);
  },
};
