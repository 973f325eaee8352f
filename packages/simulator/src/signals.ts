import { expectNumber, type Random } from "@sparsetune/linalg";

/** A distribution of signals whose coefficients are uncorrelated, with mean zero and equal variance. */
export interface SignalLaw {
  /** The mean square of a coefficient, for signals of this length. */
  power(length: number): number;
  draw(random: Random, length: number): Float64Array;
}

/**
 * Each coefficient is standard normal with probability `sparsity`, and zero otherwise. A signal is never all
 * zero, since its relative error would be undefined.
 */
export function bernoulliGaussian(sparsity: number): SignalLaw {
  expectNumber(sparsity, "sparsity", { above: 0, max: 1 });
  const logMiss = Math.log1p(-sparsity);
  const anyHit = (length: number): number => -Math.expm1(length * logMiss);
  return {
    power: (length) => sparsity / anyHit(length),
    draw(random, length) {
      const signal = new Float64Array(length);
      // The first non-zero position given that there is one: the law of redrawing, without its unbounded wait.
      const first = Math.min(length - 1, Math.floor(Math.log1p(-random.uniform() * anyHit(length)) / logMiss));
      signal[first] = random.normal();
      for (let j = first + 1; j < length; j++) if (random.uniform() < sparsity) signal[j] = random.normal();
      return signal;
    },
  };
}

/** No coefficient is zero: the k-th largest has size k^−decay, with a random sign and position. */
export function compressible(decay: number): SignalLaw {
  expectNumber(decay, "decay", { above: 0 });
  return {
    power(length) {
      let energy = 0;
      for (let k = 1; k <= length; k++) energy += k ** (-2 * decay);
      return energy / length;
    },
    draw: (random, length) =>
      Float64Array.from(random.permutation(length), (rank) => (random.uniform() < 0.5 ? -1 : 1) * (rank + 1) ** -decay),
  };
}

/** As `bernoulliGaussian`, but each non-zero coefficient is +1 or −1. */
export function bernoulliSigns(sparsity: number): SignalLaw {
  const { power, draw } = bernoulliGaussian(sparsity);
  return { power, draw: (random, length) => draw(random, length).map(Math.sign) };
}

/** As `bernoulliGaussian`, but each non-zero coefficient has Student's t law with 3 degrees of freedom, at variance 1. */
export function bernoulliHeavyTailed(sparsity: number): SignalLaw {
  const { power, draw } = bernoulliGaussian(sparsity);
  return {
    power,
    draw: (random, length) =>
      draw(random, length).map(
        (value) => value && value / Math.hypot(random.normal(), random.normal(), random.normal()),
      ),
  };
}
