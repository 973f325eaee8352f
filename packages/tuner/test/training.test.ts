import { cpuEngine } from "@sparsetune/compute";
import { randomStream, tabulate } from "@sparsetune/linalg";
import { CheckpointError, empiricalTuner, trainOnLessons, trainTuner, untrainedPaperTuner } from "../src";

// A solver whose estimate is ε y, so that the best tuner for x = 0.8 y is known.
const solver = {
  recurrence: {
    name: "shrink",
    measurements: 4,
    coefficients: 4,
    unitsOf: () => ({ x: 1, y: 1 }),
    start: (_, { y }) => ({ y, x: y }),
    step: ({ mul }, { y, x }, tune) => ({ y, x: mul(y, tune.shape({ gamma: mul(x, x) })) }),
  },
};

function examples(count, seed) {
  const y = tabulate(count, 4, randomStream(seed).normal);
  return { y, x: { ...y, data: y.data.map((value) => 0.8 * value) } };
}

const options = {
  tuner: untrainedPaperTuner(4, { seed: 1, hiddenUnits: 8 }),
  training: examples(70, 1),
  validation: examples(21, 2),
  epochs: 30,
  batchSize: 8,
  depths: [2, 3],
  loss: "squared",
  memory: 1,
  clipNorm: 1,
  learningRate: 0.02,
};

test("training finds the known best tuner, and keeps the best epoch", async () => {
  const { history, bestEpoch } = await trainTuner(solver, options);
  const losses = history.map(({ validationLoss }) => validationLoss);
  expect(losses[0]).toBeCloseTo(4 * (0.8 - Math.tanh(0.5)) ** 2, 0.7);
  expect(losses[bestEpoch]).toBe(Math.min(...losses));
  expect(losses[bestEpoch]).toBeLessThan(losses[0] / 100);
});

test.each(["float32", "float64"])(
  "a run interrupted within an epoch resumes to the same weights in %s",
  async (precision) => {
    const settings = { ...options, epochs: 6, engine: cpuEngine(precision) };
    const controller = new AbortController();
    let resume: string;
    const interrupted = trainTuner(solver, {
      ...settings,
      signal: controller.signal,
      onBatch: (done) => done === 22 && controller.abort(),
      onEpoch(_, checkpoint) {
        resume = JSON.stringify(checkpoint);
      },
    });
    await expect(interrupted).rejects.toThrow("abort");

    const batches = [];
    const resumed = await trainTuner(solver, { ...settings, resume, onBatch: (done) => batches.push(done) });
    const unbroken = await trainTuner(solver, settings);
    expect(batches[0]).toBe(19);
    expect([resumed.tuner.weights, resumed.history]).toEqual([unbroken.tuner.weights, unbroken.history]);
  },
);

test("lessons through different solvers train one network, and resume to the same weights", async () => {
  const { training, validation, ...settings } = { ...options, epochs: 12 };
  const lessons = [1, 2, 3].map((seed) => ({
    solver: { recurrence: { ...solver.recurrence } },
    training: examples(30, seed),
  }));
  const checkpoints = [];
  const { history, tuner } = await trainOnLessons(lessons, {
    ...settings,
    onEpoch: (_, checkpoint) => checkpoints.push(checkpoint),
  });
  expect(history.at(-1).validationLoss).toBeLessThan(history[0].validationLoss / 30);
  expect((await trainOnLessons(lessons, { ...settings, resume: checkpoints[2] })).tuner.weights).toEqual(tuner.weights);
});

test("a checkpoint of another run is refused, with what differs", async () => {
  const checkpoints = [];
  await trainTuner(solver, { ...options, epochs: 1, onEpoch: (_, checkpoint) => checkpoints.push(checkpoint) });
  const other = { ...options, epochs: 1, resume: checkpoints[0], seed: 5, training: examples(70, 9) };
  const otherSolver = { recurrence: { ...solver.recurrence, matrixChecksum: 7 } };
  await expect(trainTuner(otherSolver, other)).rejects.toThrow("differs in: seed, matrix, training data");
  await expect(trainTuner(otherSolver, other)).rejects.toThrow(CheckpointError);
  await expect(trainTuner(solver, { ...other, resume: "{" })).rejects.toThrow(CheckpointError);
});

test("a batch whose gradient is not finite is left out, and counted", async () => {
  const training = examples(70, 1);
  training.y.data[0] = 1e30;
  const { history, tuner } = await trainTuner(solver, { ...options, epochs: 2, training });
  expect(history.map(({ skippedBatches }) => skippedBatches)).toEqual([0, 1, 1]);
  expect(tuner.weights.hidden.data.every(Number.isFinite)).toBe(true);
});

test.each([
  [{ tuner: empiricalTuner() }, "weights to train"],
  [{ tuner: untrainedPaperTuner(5, { seed: 1 }) }, "fits only N = 5"],
  [{ training: { x: [[1, 2, 3]], y: [[1, 2, 3, 4]] } }, "x is 1 × 3"],
  [{ validation: { x: [[1, 2, 3, NaN]], y: [[1, 2, 3, 4]] } }, "validation.x[0][3]"],
  [{ validation: { x: [[1, 2, 3, 4]], y: [[1, 2, 3, 1e30]] } }, "fails on some validation example"],
  [{ engine: "float64" }, 'engine must be "cpu"'],
  [{ depths: [3, 2] }, "depths[1]"],
  [{ epoch: 3 }, 'no option "epoch"'],
])("bad options %# name their cause", (change, message) =>
  expect(trainTuner(solver, { ...options, ...change })).rejects.toThrow(message),
);
