import { Heap } from "@sparsetune/linalg";
import { wasm } from "../generated/kernels";
import { columnSquares, copyOf, scaleColumns } from "../vectors";
import type { Gaussians } from "./messages";

/** A prior: zero-mean Gaussians with these variances, mixed in these shares. A variance of zero is the spike. */
export interface Mixture {
  readonly shares: readonly number[];
  readonly variances: readonly number[];
  /** Whether the variances are fixed, so that only the shares are fitted. */
  readonly isGrid?: boolean;
}

/** Each coefficient's posterior, given its cavity and a mixture prior. */
export interface Beliefs extends Gaussians {
  /** The probability that the coefficient is not from the spike. */
  readonly inclusion: Float64Array;
}

export interface Denoised {
  readonly beliefs: Beliefs;
  /** The log density of the cavities' means under the prior, less a constant. */
  readonly logDensity: number;
  /** The prior after one step of re-estimation. */
  readonly refitted: Mixture;
}

/** Jeffreys's prior on the shares, which keeps each of them above zero. */
const PSEUDO_COUNT = 0.5;

/** The places of a component's values in assembly/denoise.ts. A sum has two lanes. */
const COMPONENT = { values: 14, logShare: 0, variance: 1, members: 2, gains: 4, energies: 6 };

interface Kernels {
  denoise(size: number, channels: number, ...addressesAndCount: number[]): number;
}

let heap: Heap<Kernels> | undefined;

export function denoise(cavities: Gaussians, { shares, variances, isGrid }: Mixture): Denoised {
  const size = cavities.variance.length;
  const channels = cavities.mean.length / size;
  const count = shares.length;
  heap ??= new Heap(wasm);
  const components = heap.base / 8;
  const taus = components + count * COMPONENT.values;
  const powers = taus + size + 1;
  const inclusions = powers + size + 1;
  heap.reserve(8 * (inclusions + size + 1));
  const { values, kernels } = heap;
  values.fill(0, components, taus);
  for (let k = 0, at = components; k < count; k++, at += COMPONENT.values) {
    values[at + COMPONENT.logShare] = Math.log(shares[k]);
    values[at + COMPONENT.variance] = variances[k];
  }
  values.set(cavities.variance, taus);
  values.set(columnSquares(cavities.mean, size), powers);

  const logDensity = kernels.denoise(size, channels, 8 * taus, 8 * powers, 8 * inclusions, 8 * components, count);
  const results = copyOf(values.subarray(taus, inclusions + size));
  const part = (start: number): Float64Array => results.subarray(start - taus, start - taus + size);
  const beliefs = {
    mean: scaleColumns(cavities.mean, part(powers)),
    variance: part(taus),
    inclusion: part(inclusions),
  };
  function sum(k: number, field: number): number {
    const at = components + k * COMPONENT.values + field;
    return values[at] + values[at + 1];
  }
  // MacKay's form of the variance update has EM's fixed points, and reaches them sooner.
  const refitted = {
    isGrid,
    shares: shares.map((_, k) => (sum(k, COMPONENT.members) + PSEUDO_COUNT) / (size + PSEUDO_COUNT * count)),
    variances: variances.map((variance, k) =>
      sum(k, COMPONENT.gains) > 1e-100 && !isGrid
        ? Math.max(sum(k, COMPONENT.energies) / sum(k, COMPONENT.gains) / channels, 1e-100)
        : variance,
    ),
  };
  return { beliefs, logDensity, refitted };
}

/** The prior after some steps of re-estimation. */
export function refit(cavities: Gaussians, prior: Mixture, steps: number): Mixture {
  return steps === 0 ? prior : refit(cavities, denoise(cavities, prior).refitted, steps - 1);
}
