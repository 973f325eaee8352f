import { cpuEngine, createTape, evaluate, mapValues, total } from "@sparsetune/compute";
import { randomStream, tabulate } from "@sparsetune/linalg";
import { correlatedMatrix, iidMatrix } from "@sparsetune/simulator";
import { bindTuner, empiricalTuner, learnedTuner, paperTuner, untrainedPaperTuner } from "@sparsetune/tuner";
import { decibels, nmse, sbl, uampSbl } from "../src";
import { draw } from "./problems";

describe.each(
  [
    ["UAMP-SBL", uampSbl, 8, false],
    ["SBL", sbl, 8, true],
    ["SBL that estimates the noise", sbl, 8, false],
    ["SBL in its M × M form", sbl, 4, true],
    ["UAMP-SBL with the learned tuner", uampSbl, 8, false, learnedTuner()],
    ["SBL with the learned tuner", sbl, 8, true, learnedTuner()],
  ].map((row) => (row.length > 4 ? row : [...row, untrainedPaperTuner(12, { seed: 1, hiddenUnits: 16 })])),
)("the gradient through %s", (_, make, rows, isNoiseGiven, tuner) => {
  const a = iidMatrix(rows, 12, { seed: 1 });
  const { xs, ys, noiseVariance } = draw(a, { count: 3, snr: 20, sparsity: 0.2 });
  const { recurrence } = make(a, { start: "paper" });

  const differentiate = (weights) =>
    evaluate(cpuEngine(), weights, (base, values) => {
      const { ops, watch, gradients } = createTape(base);
      const watched = mapValues(values, watch);
      const noise = isNoiseGiven ? ops.broadcast(noiseVariance, { rows: 3, columns: 1 }) : undefined;
      let state = recurrence.start(ops, { y: ops.constant(ys), noiseVariance: noise });
      for (let layer = 0; layer < 10; layer++) state = recurrence.step(ops, state, bindTuner(ops, tuner, watched));
      const error = ops.sub(state.x, ops.constant(xs));
      const loss = total(ops, ops.mul(error, error));
      return { ...gradients(loss, watched), loss: loss.value };
    });

  test.each(Object.keys(tuner.weights))("matches finite differences in %s", (name) => {
    const weight = tuner.weights[name];
    const direction = tabulate(weight.rows, weight.columns, randomStream(1, name).normal).data;
    const lossAt = (step) =>
      differentiate({
        ...tuner.weights,
        [name]: { ...weight, data: weight.data.map((value, at) => value + step * direction[at]) },
      }).loss.data[0];
    const slope = differentiate(tuner.weights)[name].data.reduce((sum, value, at) => sum + value * direction[at], 0);
    expect((lossAt(1e-5) - lossAt(-1e-5)) / 2e-5 / slope).toBeCloseTo(1, 3);
  });
});

test.each([
  [15, 50, 1.5],
  [50, 20, 2],
])(
  "on a fresh matrix at %i dB and iteration %i, the paper's tuner beats the rule by %d dB",
  (snr, iterations, margin) => {
    const a = correlatedMatrix(80, 100, { seed: 11, correlation: 0.1 });
    const { xs, ys } = draw(a, { snr, count: 1000, seed: 11 });
    const error = (tuner) =>
      decibels(
        nmse(
          uampSbl(a, { tuner, iterations, start: "paper" })
            .solveMany(ys)
            .map(({ x }) => x),
          xs,
        ),
      );
    expect(error(empiricalTuner()) - error(paperTuner())).toBeGreaterThan(margin);
  },
);
