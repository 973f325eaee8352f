import {
  expectCount,
  expectNumber,
  expectOptions,
  type Matrix,
  type MatrixLike,
  randomStream,
  row,
  toMatrix,
  transpose,
  zeros,
} from "@sparsetune/linalg";
import type { SignalLaw } from "./signals";

/** Signals and their measurements y = A x + noise, one per row. */
export interface Samples {
  readonly x: Matrix;
  readonly y: Matrix;
  readonly noiseVariance: number;
}

export interface SampleOptions {
  readonly signal: SignalLaw;
  /** E‖Ax‖² / E‖noise‖² in decibels. `Infinity` adds no noise. */
  readonly snr: number;
  readonly seed: number;
  /** How many samples to draw; 1 by default. */
  readonly count?: number;
  /** The number of the first sample; 0 by default. */
  readonly first?: number;
}

/**
 * Each sample has its own random stream, keyed by the seed and its number. So any range of samples is the same
 * whether it is drawn alone, on another worker, or as part of a larger set.
 */
export function drawSamples(a: MatrixLike, options: SampleOptions): Samples {
  expectOptions(options, "drawSamples", ["signal", "snr", "seed", "count", "first"]);
  const { signal, snr, seed, count = 1, first = 0 } = options;
  if (typeof signal?.draw !== "function") throw new TypeError("signal must be a law, such as bernoulliGaussian(0.1)");
  if (snr !== Infinity) expectNumber(snr, "snr");
  expectCount(count, "count");
  expectNumber(first, "first", { min: 0, integer: true });

  const atoms = transpose(toMatrix(a, "A"));
  const { rows: n, columns: m } = atoms;
  const energy = atoms.data.reduce((sum, value) => sum + value * value, 0);
  const noiseVariance = (signal.power(n) * energy) / m / 10 ** (snr / 10);
  const deviation = Math.sqrt(noiseVariance);

  const [x, y] = [zeros(count, n), zeros(count, m)];
  for (let sample = 0; sample < count; sample++) {
    const random = randomStream(seed, "sample", first + sample);
    const coefficients = signal.draw(random, n);
    row(x, sample).set(coefficients);
    const measured = row(y, sample);
    for (let i = 0; i < m; i++) measured[i] = deviation * random.normal();
    // Not a matrix product, whose rounding would depend on the number of samples and on the BLAS.
    for (let j = 0; j < n; j++) {
      if (coefficients[j] === 0) continue;
      for (let i = 0; i < m; i++) measured[i] += coefficients[j] * atoms.data[j * m + i];
    }
  }
  return { x, y, noiseVariance };
}
