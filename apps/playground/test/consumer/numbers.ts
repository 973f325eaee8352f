// Run both by Node and, bundled, on a browser's main thread.
import { fitGaussianProcess, minimize, real } from "@sparsetune/bayesopt";
import { blasInUse, cholesky, multiply, row, svd } from "@sparsetune/linalg";
import { prepare, recover, regress, sbl, subsampledDct, uampSbl } from "@sparsetune/recovery";
import { bernoulliGaussian, drawSamples, iidMatrix } from "@sparsetune/simulator";
import { learnedTuner } from "@sparsetune/tuner";

export async function computeNumbers() {
  const a = iidMatrix(40, 60, { seed: 1 });
  const { y: ys } = drawSamples(a, { signal: bernoulliGaussian(0.1), snr: 30, seed: 1, count: 3 });
  const y = row(ys, 0);
  const learned = uampSbl(a, { tuner: learnedTuner(), iterations: 15 });
  const dct = subsampledDct(64, { samples: Array.from({ length: 32 }, (_, i) => (i * 27) % 64) });
  const spike = Float64Array.from({ length: 64 }, (_, j) => Number(j === 9));
  const joined = (results) => results.flatMap(({ x }) => [...x]);

  // These come before any await, so WebAssembly has to compile synchronously.
  const numbers = {
    svd: svd(a).singularValues,
    cholesky: cholesky(multiply(a, a, { transposeB: true })).solve(y),
    recover: recover(a, y).x,
    operator: recover(dct, dct.forward(spike)).x,
    regress: regress(a, y).coefficients,
    sbl: sbl(a, { iterations: 10 }).solve(y).x,
    learned: learned.solve(y).x,
    gaussianProcess: fitGaussianProcess([0, 1, 2, 3, 4], [0, 0.8, 0.9, 0.1, -0.8]).predict([1.5, 2.5]).mean,
    solveManyAsync: joined(await learned.solveManyAsync(ys, { workers: 2 })),
    recoverManyAsync: joined(await prepare(a).recoverManyAsync(ys)),
    minimize: (await minimize(({ x }) => (x - 1) ** 2, { x: real(-2, 3) }, { budget: 12, seed: 1 })).trials.map(
      ({ params }) => params.x,
    ),
  };
  const entries = Object.entries(numbers).map(([name, values]) => [name, [...values]]);
  return { blas: blasInUse().name, numbers: Object.fromEntries(entries) };
}
