// What the learned tuner is trained on: many sizes, sampling ratios, matrices, signal laws, sparsities and SNRs.
import { type Matrix, type Random, randomStream } from "@sparsetune/linalg";
import { sbl, uampSbl } from "@sparsetune/recovery";
import {
  bernoulliGaussian,
  bernoulliHeavyTailed,
  bernoulliSigns,
  compressible,
  correlatedMatrix,
  drawSamples,
  iidMatrix,
  illConditionedMatrix,
  lowRankMatrix,
  nonZeroMeanMatrix,
  type SignalLaw,
} from "@sparsetune/simulator";
import type { Examples, Lesson } from "@sparsetune/tuner";

const MATRICES = 48;
/** A lesson is one batch to validate on and two to train on, all of one law and SNR. */
const BATCH = 32;
export const SAMPLES_PER_LESSON = 3 * BATCH;

type Family = (rows: number, columns: number, seed: number) => Matrix;

const FAMILIES: readonly Family[] = [
  (m, n, seed) => iidMatrix(m, n, { seed }),
  (m, n, seed) => correlatedMatrix(m, n, { seed, correlation: 0.1 }),
  (m, n, seed) => correlatedMatrix(m, n, { seed, correlation: 0.3 }),
];
const HARD_FAMILIES: readonly Family[] = [
  (m, n, seed) => correlatedMatrix(m, n, { seed, correlation: 0.8 }),
  (m, n, seed) => illConditionedMatrix(m, n, { seed, condition: 1000 }),
  (m, n, seed) => nonZeroMeanMatrix(m, n, { seed, mean: 5 }),
  (m, n, seed) => lowRankMatrix(m, n, { seed, rank: Math.ceil(0.7 * Math.min(m, n)) }),
];

const pick = <Item>(random: Random, items: readonly Item[]): Item => items[random.integer(items.length)];

/** Up to 0.72 non-zero coefficients for each measurement, which is past what can be recovered. */
function drawLaw(random: Random, ratio: number): SignalLaw {
  const sparsity = Math.min(ratio, 0.9) * (0.04 + 0.68 * random.uniform() ** 1.1);
  const kind = random.uniform();
  if (kind < 0.76) return bernoulliGaussian(sparsity);
  if (kind < 0.84) return bernoulliSigns(0.7 * sparsity);
  return kind < 0.92 ? bernoulliHeavyTailed(sparsity) : compressible(0.7 + 1.3 * random.uniform());
}

export function variedLessons(count: number, seed: number): Lesson[] {
  const benches = Array.from({ length: Math.min(count, MATRICES) }, (_, index) => {
    const random = randomStream(seed, "bench", index);
    // SBL costs much more to unroll, so it gets the small matrices.
    const isExact = index % 8 === 7;
    const columns = isExact ? 32 : pick(random, [50, 50, 100, 100, 100, 100, 100, 200]);
    const ratio = pick(random, columns > 100 ? [0.25, 0.4, 0.6, 0.8] : [0.4, 0.6, 0.8, 0.8, 0.8, 0.8, 1.5]);
    const family = pick(random, index % 5 === 4 ? HARD_FAMILIES : FAMILIES);
    const a = family(Math.round(ratio * columns), columns, random.integer(2 ** 30));
    return { a, ratio, isExact, solver: (isExact ? sbl : uampSbl)(a) };
  });
  return Array.from({ length: count }, (_, index) => {
    const { a, ratio, isExact, solver } = benches[index % benches.length];
    const random = randomStream(seed, "lesson", index);
    // Most SNRs are low, where a gain is small and takes many examples to find.
    const setting = {
      signal: drawLaw(random, ratio),
      snr: 7 + 53 * random.uniform() ** 2.2,
      seed: random.integer(2 ** 30),
    };
    const isNoiseGiven = isExact && index % 16 === 7;
    const examples = (first: number, size: number): Examples => {
      const { x, y, noiseVariance } = drawSamples(a, { ...setting, first, count: size });
      return isNoiseGiven ? { x, y, noiseVariance } : { x, y };
    };
    return { solver, validation: examples(0, BATCH), training: examples(BATCH, 2 * BATCH) };
  });
}
