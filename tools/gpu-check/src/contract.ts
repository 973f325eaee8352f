// The one suite that every engine must pass: compute's checks of each operation, then the product's own programs.
import { cpuEngine, type Engine } from "@sparsetune/compute";
import { type Contract, demand, machineContract, operationContract } from "@sparsetune/compute/contract";
import { createClassifier, syntheticDigits } from "@sparsetune/experiments";
import { type Matrix, row, rowRange } from "@sparsetune/linalg";
import { decibels, nmse, type Solver, sbl, subsampledDct, uampSbl } from "@sparsetune/recovery";
import {
  bernoulliGaussian,
  correlatedMatrix,
  drawSamples,
  iidMatrix,
  illConditionedMatrix,
  lowRankMatrix,
  nonZeroMeanMatrix,
} from "@sparsetune/simulator";
import { learnedTuner, trainTuner, untrainedLearnedTuner, untrainedPaperTuner } from "@sparsetune/tuner";

const [M, N, seed, iterations] = [40, 50, 1, 30];
const MATRICES: Readonly<Record<string, Matrix>> = {
  "i.i.d. entries": iidMatrix(M, N, { seed }),
  "correlation 0.9": correlatedMatrix(M, N, { seed, correlation: 0.9 }),
  "mean 10": nonZeroMeanMatrix(M, N, { seed, mean: 10 }),
  "rank 0.6 M": lowRankMatrix(M, N, { seed, rank: 0.6 * M }),
  "condition 1e4": illConditionedMatrix(M, N, { seed, condition: 1e4 }),
};

/** How far, in decibels, an estimate may lie from the CPU engine's in float64. */
const DISTANCE = { float64: -120, float32: -45 };

const draw = (a: Matrix, count: number, snr = 50) =>
  drawSamples(a, { signal: bernoulliGaussian(0.1), snr, seed, count });

function demandNear(engine: Engine, what: string, run: (engine: Engine) => readonly Float64Array[]): void {
  const [actual, expected] = [engine, cpuEngine()].map((one) => run(one).flatMap((values) => [...values]));
  const distance = decibels(nmse(actual, expected));
  demand(distance < DISTANCE[engine.precision], `${what} differs from the CPU engine's by ${distance.toFixed(1)} dB`);
}

function checkMatrix(engine: Engine, a: Matrix): void {
  const { x, y, noiseVariance } = draw(a, 6);
  const solvers: Record<string, Solver> = {
    SBL: sbl(a, { iterations, noiseVariance }),
    "UAMP-SBL": uampSbl(a, { iterations }),
    "UAMP-SBL with the learned tuner": uampSbl(a, { iterations, tuner: learnedTuner() }),
  };
  for (const [name, solver] of Object.entries(solvers)) {
    demandNear(engine, name, (one) => solver.solveMany(y, { engine: one }).map(({ x }) => x));
  }
  const errors = solvers.SBL.solveMany(y, { engine }).map((found, i) => decibels(nmse(found.x, row(x, i))));
  demand(errors.toSorted((p, q) => p - q)[3] < -25, `SBL's errors are ${errors.map(Math.round)} dB`);
}

function checkForms(engine: Engine): void {
  const a = MATRICES["i.i.d. entries"];
  const { y } = draw(a, 3, 30);
  const complex = { re: a, im: iidMatrix(M, N, { seed: 2 }) };
  const operator = subsampledDct(N, { samples: Array.from({ length: M }, (_, i) => i) });
  for (const create of [uampSbl, sbl]) {
    demandNear(engine, "A shared support", (one) => create(a, { iterations: 8 }).solveJoint(y, { engine: one }).x);
    demandNear(engine, "A complex problem", (one) =>
      create(complex, { iterations: 8 })
        .solveMany(y, { engine: one })
        .flatMap(({ x }) => [x.re, x.im]),
    );
  }
  demandNear(engine, "An operator", (one) =>
    uampSbl(operator, { iterations: 8 })
      .solveMany(y, { engine: one })
      .map(({ x }) => x),
  );
  for (const found of uampSbl(a, { tolerance: 1e-3 }).solveMany(y, { engine })) {
    demand(
      found.status === "converged" && found.engine === engine.name,
      `A solve on ${found.engine} ended as ${found.status}`,
    );
  }
}

async function checkTraining(engine: Engine): Promise<void> {
  const a = MATRICES["i.i.d. entries"];
  const { x, y, noiseVariance } = draw(a, 16, 20);
  const part = (start: number, end: number) => ({
    x: rowRange(x, start, end),
    y: rowRange(y, start, end),
    noiseVariance,
  });
  const courses = [
    [uampSbl(a), untrainedLearnedTuner({ seed })],
    [sbl(a), untrainedPaperTuner(N, { seed, hiddenUnits: 16 })],
  ] as const;
  for (const [solver, tuner] of courses) {
    const options = {
      tuner,
      training: part(0, 12),
      validation: part(12, 16),
      batchSize: 4,
      epochs: 2,
      depths: [3, 6],
      learningRate: 0.01,
    };
    const [actual, expected] = await Promise.all(
      [engine, cpuEngine()].map(async (one) =>
        (await trainTuner(solver, { ...options, engine: one })).history.map(
          ({ validationLoss }) => validationLoss as number,
        ),
      ),
    );
    const [change, miss] = [expected[2] - expected[0], actual[2] - expected[2]].map(Math.abs);
    demand(
      miss < 0.02 * change,
      `Through ${solver.recurrence.name}, the losses are ${actual}, and ${expected} on the CPU`,
    );
  }
}

function checkNetwork(engine: Engine): void {
  const digits = syntheticDigits(330);
  const settings = { layers: 2, units: 24, rate: 3e-3, l1: 1e-6, l2: 1e-6, dropout: 0.1, decrease: 0.1 };
  const classifier = createClassifier(engine, settings, seed, 32);
  for (let epoch = 0; epoch < 6; epoch++) classifier.trainEpoch(digits);
  const accuracy = classifier.accuracy(digits);
  demand(accuracy > 0.9 && accuracy <= 1, `Its accuracy is ${accuracy}`);
}

const hardMatrices: Contract = Object.fromEntries(
  Object.entries(MATRICES).map(([name, a]) => [
    `both solvers, on a matrix with ${name}`,
    (engine) => checkMatrix(engine, a),
  ]),
);

export const CONTRACT: Readonly<Record<string, (engine: Engine) => void | Promise<void>>> = {
  ...operationContract(),
  ...machineContract,
  ...hardMatrices,
  "shared supports, complex data, operators and early stopping": checkForms,
  "training through both solvers": checkTraining,
  "the MNIST network learns": checkNetwork,
};
