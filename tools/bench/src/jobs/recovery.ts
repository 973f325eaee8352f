import { rowRange } from "@sparsetune/linalg";
import { prepare, recover, regress, subsampledDct } from "@sparsetune/recovery";
import { iidMatrix } from "@sparsetune/simulator";
import { calling, type Job } from "../job";
import { count, rowsOf, size, sparseProblems } from "./problems";

/** ARDRegression takes 20 times as long as LassoCV at the large size, and is left out there. */
const rivals = (n: number): Job["peers"] => ({ LassoCV: "lasso", ...(n <= 100 && { ARDRegression: "ard" }) });

function recoverJob(m: number, n: number, snr: number, problems: number): Job {
  return {
    name: `recover, ${size(m, n)}, ${snr} dB`,
    problems,
    inputs: sparseProblems(m, n, problems, snr),
    ours: calling(
      ({ a, y }) =>
        () =>
          rowsOf(y).map((one) => recover(a, one)),
    ),
    peers: { ...rivals(n), "EM-VAMP": "em_vamp_each" },
  };
}

function manyJob(m: number, n: number, signals: number): Job {
  return {
    name: `recoverManyAsync, ${size(m, n)}, ${count(signals)} signals`,
    inputs: sparseProblems(m, n, signals),
    ours: calling(
      ({ a, y }) =>
        () =>
          prepare(a).recoverManyAsync(y),
    ),
    peers: { LassoCV: "lasso" },
  };
}

function regressJob(m: number, n: number, problems: number): Job {
  return {
    name: `regress, ${size(m, n)}`,
    problems,
    inputs: sparseProblems(m, n, problems, 20, 5 / n),
    ours: calling(
      ({ a, y }) =>
        () =>
          rowsOf(y).map((one) => regress(a, one)),
    ),
    peers: { ARDRegression: "ard_regression", LassoCV: "lasso_regression" },
  };
}

const jointJob: Job = {
  name: "recoverJoint, 80 × 100, 8 snapshots",
  inputs(seed) {
    const { a, y } = sparseProblems(80, 100, 1)(seed);
    const noise = iidMatrix(8, 80, { seed });
    return {
      a,
      y: {
        ...noise,
        data: noise.data.map((value, at) => 0.1 * value + y.data[at % 80] * Math.cos(Math.floor(at / 80))),
      },
    };
  },
  ours: calling(
    ({ a, y }) =>
      () =>
        prepare(a).recoverJoint(y),
  ),
  peers: { MultiTaskLassoCV: "joint_lasso" },
};

const complexJob: Job = {
  name: "recover, complex, 80 × 100",
  problems: 10,
  inputs(seed) {
    // The two halves of a real problem are the parts of a complex one whose x is real.
    const { a, y } = sparseProblems(160, 100, 10)(seed);
    return { re: rowRange(a, 0, 80), im: rowRange(a, 80, 160), y };
  },
  ours: calling(
    ({ re, im, y }) =>
      () =>
        rowsOf(y).map((one) => recover({ re, im }, { re: one.subarray(0, 80), im: one.subarray(80) })),
  ),
  peers: {},
};

const operatorJob: Job = {
  name: "recover, a DCT of 16,384 × 65,536",
  inputs: (seed) => ({ draws: iidMatrix(3, 65_536, { seed }) }),
  ours: calling(({ draws }) => {
    const [order, values, noise] = rowsOf(draws);
    const samples = [...order.keys()].sort((i, j) => order[i] - order[j]).slice(0, 16_384);
    const a = subsampledDct(65_536, { samples });
    const y = a
      .forward(values.map((value) => (Math.abs(value) > 2.2 ? value : 0)))
      .map((value, i) => value + 0.01 * noise[i]);
    return () => recover(a, y);
  }),
  peers: {},
};

const predictJob: Job = {
  name: "predict, with error bars, 100,000 × 50",
  inputs: sparseProblems(100_000, 50, 1, 20),
  ours: calling(({ a, y }) => {
    const model = regress(a, y.data);
    return () => model.predict(a);
  }),
  peers: { ARDRegression: "ard_prediction" },
};

export const recoveryJobs: Job[] = [
  recoverJob(80, 100, 30, 20),
  recoverJob(80, 100, 10, 10),
  recoverJob(800, 1000, 30, 2),
  recoverJob(800, 1000, 10, 1),
  manyJob(80, 100, 1000),
  manyJob(800, 1000, 20),
  jointJob,
  complexJob,
  operatorJob,
  regressJob(60, 401, 10),
  regressJob(100_000, 50, 1),
  predictJob,
];
