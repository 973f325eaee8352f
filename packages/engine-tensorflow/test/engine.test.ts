// tools/gpu-check runs the contract suite on this engine. These tests are about TensorFlow itself.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import util from "node:util";
import { createTape, evaluate, mapValues, record, total } from "@sparsetune/compute";
import { relativeError } from "@sparsetune/compute/contract";
import { toArrays } from "@sparsetune/linalg";
import { sbl, uampSbl } from "@sparsetune/recovery";
import { bernoulliGaussian, drawSamples, iidMatrix } from "@sparsetune/simulator";
import { bindTuner, learnedTuner, untrainedPaperTuner } from "@sparsetune/tuner";
import { tensorflowEngine } from "../src";
import { addonPath, loadAddon } from "../src/node/addon";
import { tfjsArithmetic } from "./tfjs-arithmetic";

test("the set-up command names what a folder lacks", () => {
  const { status, stderr } = spawnSync(process.execPath, ["bin/setup.js", "--libtensorflow", "test"], {
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*c_api.h is missing.*\n$/)]);
});

if (!existsSync(addonPath())) {
  test.todo("skipped: the other tests need TensorFlow's native part, from pnpm setup:tensorflow");
  test("the engine says how to install its native part", () => {
    expect(() => tensorflowEngine()).toThrow("pnpm setup:tensorflow");
  });
} else {
  const a = iidMatrix(5, 7, { seed: 1 });
  const { x, y } = drawSamples(a, { signal: bernoulliGaussian(0.3), snr: 15, seed: 1, count: 3 });

  test.each([
    ["UAMP-SBL with the paper's network", uampSbl(a), untrainedPaperTuner(7, { seed: 1, hiddenUnits: 8 })],
    ["UAMP-SBL with the learned tuner", uampSbl(a), learnedTuner()],
    ["SBL with the learned tuner", sbl(a), learnedTuner()],
  ])("the tape's gradients through %s are TensorFlow's own", (_, { recurrence }, tuner) => {
    function loss(ops, weights) {
      let state = recurrence.start(ops, { y: ops.constant(y) });
      for (let layer = 0; layer < 4; layer++) state = recurrence.step(ops, state, bindTuner(ops, tuner, weights));
      const error = ops.sub(state.x, ops.constant(x));
      return total(ops, ops.mul(error, error));
    }
    const ours = evaluate(tensorflowEngine(), tuner.weights, (ops, variables) => {
      const tape = createTape(ops);
      const watched = mapValues(variables, tape.watch);
      return tape.gradients(loss(tape.ops, watched), watched);
    });

    // Node 23 removed these two, which tfjs calls.
    util.isNullOrUndefined ??= (value) => value === null || value === undefined;
    util.isArray ??= Array.isArray;
    const tf = require("@tensorflow/tfjs-node-gpu");
    const ops = tfjsArithmetic(tf);
    const names = Object.keys(tuner.weights);
    const named = (tensors) => Object.fromEntries(names.map((name, i) => [name, tensors[i]]));
    const theirs = named(
      tf.grads((...tensors) => loss(ops, named(tensors)))(names.map((name) => ops.constant(tuner.weights[name]))),
    );
    for (const name of names) expect(relativeError(ours[name], theirs[name].arraySync())).toBeLessThan(2e-3);
  });

  test("a run leaves no tensor behind, even when a host's map throws", () => {
    let calls = 0;
    const forward = (row) => (++calls > 9 ? row.slice(1) : row);
    const map = { rows: 7, columns: 7, forward, adjoint: forward };
    const step = (ops, { y }) => ({ x: ops.apply(map, ops.posterior(a, y, ops.broadcast(1, x)).mean, "forward") });
    const machine = tensorflowEngine().load(record({ y }, { step }));
    machine.run("step");
    const before = loadAddon().getNumOfTensors();
    machine.write("y", y.data);
    machine.run("step", 2);
    expect(toArrays(machine.read("x"))).toHaveLength(3);
    expect(() => machine.run("step")).toThrow("The map must give 7 values");
    expect(loadAddon().getNumOfTensors()).toBe(before);
  });

  test("more posteriors than one call takes", () => {
    const wide = iidMatrix(3, 300, { seed: 1 });
    const inputs = { y: iidMatrix(50, 3, { seed: 2 }), root: iidMatrix(50, 300, { seed: 3 }) };
    const routine = (ops, { y, root }) => ops.posterior(wide, y, ops.exp(root));
    const [actual, expected] = [tensorflowEngine(), "cpu"].map((engine) => evaluate(engine, inputs, routine));
    for (const name in expected) expect(relativeError(actual[name], toArrays(expected[name]))).toBeLessThan(1e-10);
  });
}
