// The same jobs, under the same names, as tools/peers/sparse_speed.py.
import { row, svd } from "@sparsetune/linalg";
import { prepare, recover, regress, sbl, uampSbl } from "@sparsetune/recovery";
import { bernoulliGaussian, drawSamples, iidMatrix } from "@sparsetune/simulator";
import { medianMs } from "./timing";
import { trainingGradient } from "./training";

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
  "training gradient, 50 layers, batch 32, float32": () => trainingGradient(),
};
