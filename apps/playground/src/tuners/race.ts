import { type Matrix, row, zeros } from "@sparsetune/linalg";
import { decibels, nmse, type SolverOptions, supportOracle, uampSbl } from "@sparsetune/recovery";
import { bernoulliGaussian, drawSamples, iidMatrix, type Samples } from "@sparsetune/simulator";
import { empiricalTuner, fixedTuner, learnedTuner, paperTuner } from "@sparsetune/tuner";
import { ITERATIONS, METHOD_NAMES, type MethodName } from "./methods";

export interface Setting {
  readonly snr: number;
  readonly sparsity: number;
  /** The fixed tuner's ε. */
  readonly shape: number;
  readonly seed: number;
}

/** Where the methods stand after one iteration. */
export interface Frame {
  /** The first signal. */
  readonly truth: Float64Array;
  /** The NMSE of all signals in decibels, and the estimate of the first. */
  readonly methods: Record<MethodName, { readonly error: number; readonly estimate: Float64Array }>;
}

/** One batch of the CPU engine, so that all signals advance together. */
const SIGNALS = 32;

const a = iidMatrix(80, 100, { seed: 2 });

/** Runs every method on the same signals, an iteration at a time. */
export function* race({ snr, sparsity, shape, seed }: Setting): Generator<Frame, void> {
  const samples = drawSamples(a, { signal: bernoulliGaussian(sparsity), snr, seed, count: SIGNALS });
  const runs: Record<MethodName, () => Matrix> = {
    learned: stepper(samples, { tuner: learnedTuner() }),
    // This network was trained from the paper's initial values.
    paper: stepper(samples, { tuner: paperTuner(), start: "paper" }),
    empirical: stepper(samples, { tuner: empiricalTuner() }),
    fixed: stepper(samples, { tuner: fixedTuner(shape) }),
    oracle: oracle(samples),
  };
  for (let i = 0; i < ITERATIONS; i++) {
    const standings = METHOD_NAMES.map((name) => {
      const estimates = runs[name]();
      return [name, { error: decibels(nmse(estimates, samples.x)), estimate: row(estimates, 0).slice() }];
    });
    yield { truth: row(samples.x, 0).slice(), methods: Object.fromEntries(standings) };
  }
}

/** Each call gives the estimates after one more iteration. A signal that diverges scores as x = 0 does. */
function stepper({ x, y }: Samples, options: SolverOptions): () => Matrix {
  const estimates = zeros(x.rows, x.columns);
  const states = uampSbl(a, { ...options, iterations: ITERATIONS }).iteratesMany(y);
  let [next, iteration] = [states.next(), 0];
  return () => {
    for (iteration++; !next.done && next.value[1].iterations <= iteration; next = states.next()) {
      const [signal, state] = next.value;
      row(estimates, signal).set(state.x.map((value) => (Number.isFinite(value) ? value : 0)));
    }
    return estimates;
  };
}

function oracle({ x, y, noiseVariance }: Samples): () => Matrix {
  const estimates = zeros(x.rows, x.columns);
  for (let i = 0; i < x.rows; i++) {
    const support = [...row(x, i).entries()].flatMap(([j, value]) => (value === 0 ? [] : j));
    row(estimates, i).set(supportOracle(a, row(y, i), { support, noiseVariance }));
  }
  return () => estimates;
}
