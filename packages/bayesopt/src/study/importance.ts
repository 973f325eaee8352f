import type { Random } from "@sparsetune/linalg";
import type { Posterior } from "../gp/posterior";
import { randomPoint } from "../search/design";
import type { Domain } from "../space/domain";
import { sum } from "../statistics";

const SAMPLES = 512;

/**
 * Each axis's total effect on the model's mean, as a share of their sum: the mean squared change when that axis
 * alone is drawn again. Unlike a length scale, it compares choices with ranges, and steep slopes with gentle ones.
 */
export function totalEffects(domain: Domain, posterior: Posterior, random: Random): number[] {
  const effects = domain.axes.map(() => 0);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const point = randomPoint(domain, random);
    const mean = posterior.mean(point);
    randomPoint(domain, random).forEach((other, k) => {
      effects[k] += (posterior.mean(point.with(k, other)) - mean) ** 2;
    });
  }
  const total = sum(effects);
  return effects.map((effect) => (total > 0 ? effect / total : 0));
}
