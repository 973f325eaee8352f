import type { Engine } from "@sparsetune/compute";
import { rowRange } from "@sparsetune/linalg";
import { uampSbl } from "@sparsetune/recovery";
import { bernoulliGaussian, correlatedMatrix, drawSamples } from "@sparsetune/simulator";
import { trainTuner, untrainedPaperTuner } from "@sparsetune/tuner";
import { pairs } from "d3-array";
import type { Sample } from "./timing";

/** The times between batches of a real run, so they include Adam's step, which the peer's time does not. */
export async function trainingSteps(engine?: Engine, batches = 150): Promise<Sample> {
  const a = correlatedMatrix(80, 100, { seed: 1, correlation: 0.1 });
  const { x, y } = drawSamples(a, { signal: bernoulliGaussian(0.2), snr: 30, seed: 1, count: 32 * batches });
  const ends = [performance.now()];
  await trainTuner(uampSbl(a, { start: "paper" }), {
    tuner: untrainedPaperTuner(100, { seed: 1 }),
    training: { x, y },
    validation: { x: rowRange(x, 0, 1), y: rowRange(y, 0, 1) },
    engine,
    epochs: 1,
    loss: "squared",
    depths: [50],
    memory: 1,
    onBatch: () => ends.push(performance.now()),
  });
  const [first, ...times] = pairs(ends, (start, end) => end - start);
  return { first, times };
}
