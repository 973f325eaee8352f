import { fitGaussianProcess, Optimizer, real } from "@sparsetune/bayesopt";
import { timingProblem } from "@sparsetune/bench-bayesopt";
import { randomStream, tabulate } from "@sparsetune/linalg";
import { calling, type Inputs, type Job } from "../job";
import { count, rowsOf } from "./problems";

const NAMES = Object.keys(timingProblem.space);
const paramsOf = (point: Float64Array): Record<string, number> =>
  Object.fromEntries(NAMES.map((name, k) => [name, point[k]]));

/** Random points `x` in the unit cube, and their values `y`. */
function history(trials: number): (seed: number) => Inputs {
  return (seed) => {
    const x = tabulate(trials, NAMES.length, randomStream(seed).uniform);
    const points = rowsOf(x);
    return { x, y: tabulate(1, trials, (_, i) => timingProblem.objective(paramsOf(points[i]))) };
  };
}

function suggestionJob(trials: number): Job {
  return {
    name: `One suggestion, ${count(trials)} trials in ${NAMES.length} dimensions`,
    inputs: history(trials),
    ours: calling(({ x, y }) => {
      const space = Object.fromEntries(NAMES.map((name) => [name, real(0, 1)]));
      const earlier = rowsOf(x).map((point, i) => ({ params: paramsOf(point), value: y.data[i] }));
      return () => new Optimizer(space, { seed: 1, trials: earlier }).ask();
    }),
    peers: { Optuna: "optuna_suggestion" },
  };
}

export const optimizerJobs: Job[] = [
  ...[50, 200, 500, 1000].map(suggestionJob),
  {
    name: `fitGaussianProcess, 200 points in ${NAMES.length} dimensions`,
    inputs: history(200),
    ours: calling(
      ({ x, y }) =>
        () =>
          fitGaussianProcess(x, y.data),
    ),
    peers: { "scikit-learn": "gaussian_process" },
  },
];
