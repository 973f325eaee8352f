// The paper's solvers, for 50 iterations.
import { sbl, uampSbl } from "@sparsetune/recovery";
import { calling, type Job } from "../job";
import { trainingSteps } from "../training";
import { count, size, sparseProblems } from "./problems";

const iterations = 50;

function uampJob(m: number, n: number, signals: number): Job {
  return {
    name: `UAMP-SBL, ${size(m, n)}, ${signals === 1 ? "one signal" : `${count(signals)} signals`}`,
    inputs: sparseProblems(m, n, signals),
    ours: calling(({ a, y }) => {
      const solver = uampSbl(a, { iterations });
      return () => (signals === 1 ? solver.solve(y.data) : solver.solveManyAsync(y));
    }),
    peers: { JAX: "jax_uamp", NumPy: "numpy_uamp" },
  };
}

function sblJob(m: number, n: number): Job {
  return {
    name: `SBL, ${size(m, n)}`,
    inputs: sparseProblems(m, n, 1),
    ours: calling(
      ({ a, y, noise }) =>
        () =>
          sbl(a, { iterations, noiseVariance: noise.data[0] }).solve(y.data),
    ),
    peers: { NumPy: "numpy_sbl" },
  };
}

export const solverJobs: Job[] = [
  uampJob(80, 100, 1),
  uampJob(80, 100, 1000),
  uampJob(800, 1000, 1),
  uampJob(800, 1000, 100),
  sblJob(80, 100),
  sblJob(800, 1000),
  {
    name: "Training gradient, 50 layers, batch 32, float32",
    inputs: () => ({}),
    ours: () => trainingSteps(),
    peers: { JAX: "jax_gradient" },
  },
];
