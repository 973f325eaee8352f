// The same jobs, under the same names, as tools/peers/sparse_speed.py.
import { row, rowRange, svd } from "@sparsetune/linalg";
import { prepare, recover, regress, sbl, uampSbl } from "@sparsetune/recovery";
import { bernoulliGaussian, correlatedMatrix, drawSamples, iidMatrix } from "@sparsetune/simulator";
import { trainTuner, untrainedPaperTuner } from "@sparsetune/tuner";
import { median, pairs } from "d3-array";
import { medianMs } from "./timing";

/** Sets a job up, and gives its time in milliseconds. */
export type Job = () => Promise<number>;

const ITERATIONS = 50;

function solverJobs(m: number, n: number, count: number): Record<string, Job> {
  const a = iidMatrix(m, n, { seed: 1 });
  const { y: ys, noiseVariance } = drawSamples(a, { signal: bernoulliGaussian(0.1), snr: 30, seed: 1, count });
  const y = row(ys, 0);
  const size = `${m}x${n}`;
  const noisy = row(drawSamples(a, { signal: bernoulliGaussian(0.1), snr: 10, seed: 1 }).y, 0);
  return {
    [`answer from A and y, ${size}`]: () => medianMs(() => recover(a, y)),
    [`noisy answer from A and y, ${size}`]: () => medianMs(() => recover(a, noisy)),
    [`answers from A and ${count} signals, ${size}`]: () => medianMs(() => prepare(a).recoverManyAsync(ys)),
    [`svd ${size}`]: () => medianMs(() => svd(a)),
    [`uamp-sbl ${size}, 50 iterations, batch 1`]() {
      const solver = uampSbl(a, { iterations: ITERATIONS });
      return medianMs(() => solver.solve(y));
    },
    [`uamp-sbl ${size}, 50 iterations, batch ${count}`]() {
      const solver = uampSbl(a, { iterations: ITERATIONS });
      return medianMs(() => solver.solveManyAsync(ys));
    },
    [`sbl ${size}, 50 iterations`]: () => medianMs(() => sbl(a, { iterations: ITERATIONS, noiseVariance }).solve(y)),
  };
}

/** The time between batches of a real run, so it includes Adam's step, which the peer's time does not. */
async function trainingGradient(): Promise<number> {
  const a = correlatedMatrix(80, 100, { seed: 1, correlation: 0.1 });
  const { x, y } = drawSamples(a, { signal: bernoulliGaussian(0.2), snr: 30, seed: 1, count: 32 * 150 });
  const ends: number[] = [];
  await trainTuner(uampSbl(a, { start: "paper" }), {
    tuner: untrainedPaperTuner(100, { seed: 1 }),
    training: { x, y },
    validation: { x: rowRange(x, 0, 1), y: rowRange(y, 0, 1) },
    epochs: 1,
    loss: "squared",
    depths: [ITERATIONS],
    memory: 1,
    onBatch: () => ends.push(performance.now()),
  });
  return median(pairs(ends, (start, end) => end - start)) as number;
}

function regressionJob(m: number, n: number): Record<string, Job> {
  const time = (): Promise<number> => {
    const a = iidMatrix(m, n, { seed: 1 });
    const { y } = drawSamples(a, { signal: bernoulliGaussian(5 / n), snr: 20, seed: 1 });
    return medianMs(() => regress(a, y.data));
  };
  return { [`regression ${m}x${n}`]: time };
}

export const JOBS: Record<string, Job> = {
  ...solverJobs(80, 100, 1000),
  ...solverJobs(800, 1000, 100),
  ...regressionJob(60, 401),
  ...regressionJob(100_000, 50),
  "training gradient, 50 layers, batch 32, float32": trainingGradient,
};
