import type { Likelihood } from "./messages";
import type { Mixture } from "./mixture";

/**
 * - "sparse": each coefficient is either zero or Gaussian.
 * - "individual": each has a variance of its own, as in SBL. It is tried for several snapshots only.
 * - "heavy-tailed": a few are large and many are small.
 * - "gaussian": all are of one size, as in ridge regression.
 * - "none": all are zero, and y is noise.
 */
export type PriorName = "sparse" | "individual" | "heavy-tailed" | "gaussian" | "none";
export type MixtureName = Exclude<PriorName, "individual" | "none">;

/** The log evidence that a prior must gain over "none" to be as credible, since its parameters are fitted. */
const HANDICAPS: Record<PriorName, number> = {
  none: 0,
  gaussian: 2,
  sparse: 2.5,
  individual: 0,
  "heavy-tailed": 3,
};

/** The heavy-tailed prior's variances, over the coefficients' mean square, rise by this factor from this floor. */
const GRID = { step: 8, floor: 1e-5 };

/** With only a few coefficients, there is little for those parameters to overfit. */
export function handicap(name: PriorName, size: number): number {
  return HANDICAPS[name] * Math.min(1, Math.log10(size + 1));
}

export function sparsePrior(share: number, variance: number): Mixture {
  return { shares: [1 - share, share], variances: [0, variance] };
}

/** Where fitting starts, for coefficients of this mean square. */
export function firstPrior(name: MixtureName, { size, ratio }: Likelihood, power: number): Mixture {
  if (name === "gaussian") return { shares: [1], variances: [power] };
  if (name === "heavy-tailed") return gridPrior(size, power);
  const share = Math.min(0.5, ratio / 4);
  return sparsePrior(share, power / share);
}

/** The grid reaches as far as one coefficient that holds all the energy. Its shares start level, then fall as a power. */
function gridPrior(size: number, power: number): Mixture {
  const levels = [0, GRID.floor];
  while (levels[levels.length - 1] < size) levels.push(GRID.step * levels[levels.length - 1]);
  const weights = levels.map((level) => (1 + level / 0.1) ** -0.6);
  const total = weights.reduce((sum, weight) => sum + weight);
  return {
    isGrid: true,
    shares: weights.map((weight) => weight / total),
    variances: levels.map((level) => level * power),
  };
}
