// The same jobs, under the same names, as tools/peers/jax_speed.py.
import { medianMs, medianOf, trainingSteps } from "@sparsetune/bench";
import type { Engine, Precision } from "@sparsetune/compute";
import { createClassifier, syntheticDigits } from "@sparsetune/experiments";
import { sbl, uampSbl } from "@sparsetune/recovery";
import { bernoulliGaussian, drawSamples, iidMatrix } from "@sparsetune/simulator";

export type Engines = (precision: Precision) => Engine;

/** Gives the time in milliseconds, from data on the host to results on the host. */
export type Job = (engines: Engines) => Promise<number>;

function solveJob(name: string, create: typeof sbl, count: number): Record<string, Job> {
  return {
    [`${name} 80x100, 50 iterations, batch ${count}`](engines) {
      const a = iidMatrix(80, 100, { seed: 1 });
      const { y, noiseVariance } = drawSamples(a, { signal: bernoulliGaussian(0.1), snr: 30, seed: 1, count });
      const solver = create(a, { iterations: 50, noiseVariance: create === sbl ? noiseVariance : undefined });
      return medianMs(() => solver.solveManyAsync(y, { engine: engines("float64") }));
    },
  };
}

function epochJob(images: number): Record<string, Job> {
  return {
    [`epoch of ${images} images, 784-512-512-10, float32`](engines) {
      const settings = { layers: 2, units: 512, rate: 1e-3, l1: 1e-6, l2: 1e-6, dropout: 0.2, decrease: 0 };
      const classifier = createClassifier(engines("float32"), settings, 1);
      const [digits, one] = [syntheticDigits(images), syntheticDigits(1)];
      return medianMs(() => {
        classifier.trainEpoch(digits);
        // Reading a result waits for the card.
        classifier.accuracy(one);
      });
    },
  };
}

/** `share` scales every batch. */
export function jobs(share: number): Record<string, Job> {
  const scaled = (count: number, least: number): number => Math.max(least, Math.round(share * count));
  return {
    ...solveJob("uamp-sbl", uampSbl, scaled(10_000, 1)),
    ...solveJob("sbl", sbl, scaled(1000, 1)),
    "training gradient, 50 layers, batch 32, float32": async (engines) =>
      medianOf(await trainingSteps(engines("float32"), scaled(150, 3))),
    ...epochJob(scaled(50_000, 512)),
  };
}
