import { adamStep, cpuEngine, evaluate, globalNorm, record } from "../src";

test("Adam follows its published recurrence, and reaches a quadratic's minimum", () => {
  const shape = { rows: 1, columns: 2 };
  const machine = cpuEngine().load(
    record(
      { parameter: shape, mean: shape, square: shape, target: shape, step: { rows: 1, columns: 1 } },
      {
        update(ops, state) {
          const step = ops.add(state.step, 1);
          return { ...adamStep(ops, state, ops.sub(state.parameter, state.target), 0.1, step), step };
        },
      },
    ),
  );
  machine.write("target", [3, -0.5]);

  let [x, m, v] = [0, 0, 0];
  for (let t = 1; t <= 25; t++) {
    m = 0.9 * m + 0.1 * (x - 3);
    v = 0.999 * v + 0.001 * (x - 3) ** 2;
    x -= (0.1 * m) / (1 - 0.9 ** t) / (Math.sqrt(v / (1 - 0.999 ** t)) + 1e-8);
  }
  machine.run("update", 25);
  expect(machine.read("parameter").data[0]).toBeCloseTo(x, 11);

  machine.run("update", 500);
  expect([...machine.read("parameter").data]).toEqual([expect.closeTo(3, 6), expect.closeTo(-0.5, 6)]);
});

test("the global norm spans all values", () => {
  const { norm } = evaluate(
    cpuEngine(),
    {
      a: [
        [1, 2],
        [2, 4],
      ],
      b: [[12]],
    },
    (ops, values) => ({ norm: globalNorm(ops, values) }),
  );
  expect(norm.data[0]).toBe(13);
});
