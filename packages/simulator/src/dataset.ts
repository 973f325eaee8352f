// The data set of "Hyper-Parameter Auto-Tuning for Sparse Bayesian Learning", Section IV.
import { expectCount, expectOptions, type MatrixLike, toMatrix } from "@sparsetune/linalg";
import { drawSamples, type Samples } from "./samples";
import { bernoulliGaussian } from "./signals";

const SNRS = [10, 20, 30, 40, 50];
const SPARSITIES = [0.1, 0.2, 0.3, 0.4, 0.5];
/** Five samples of each combination are the fewest that split 40/40/20. */
const SMALLEST = 5 * SNRS.length * SPARSITIES.length;

/** The samples of one combination of SNR and sparsity. */
export interface Group extends Samples {
  readonly snr: number;
  readonly sparsity: number;
}

/** Each part holds all 25 combinations, in equal numbers. */
export interface Dataset {
  readonly training: readonly Group[];
  readonly validation: readonly Group[];
  readonly test: readonly Group[];
}

export interface DatasetOptions {
  readonly seed: number;
  /** The number of samples, a multiple of 125; 50,000 by default. */
  readonly size?: number;
}

/** Bernoulli-Gaussian samples at SNRs of 10 to 50 dB and sparsities of 0.1 to 0.5, split 40/40/20. */
export function paperDataset(a: MatrixLike, options: DatasetOptions): Dataset {
  expectOptions(options, "paperDataset", ["seed", "size"]);
  const { seed, size = 50_000 } = options;
  const matrix = toMatrix(a, "A");
  if (expectCount(size, "size") % SMALLEST !== 0) {
    throw new RangeError(`The data set's size must be a multiple of ${SMALLEST}, to split evenly, but it is ${size}`);
  }
  const fifth = size / SMALLEST;
  const combinations = SNRS.flatMap((snr) => SPARSITIES.map((sparsity) => ({ snr, sparsity })));
  const part = (start: number, fifths: number): Group[] =>
    combinations.map(({ snr, sparsity }, index) => {
      const range = { first: (5 * index + start) * fifth, count: fifths * fifth };
      return { snr, sparsity, ...drawSamples(matrix, { signal: bernoulliGaussian(sparsity), snr, seed, ...range }) };
    });
  return { training: part(0, 2), validation: part(2, 2), test: part(4, 1) };
}
