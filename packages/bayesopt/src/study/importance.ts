import type { Random } from "@sparsetune/linalg";
import type { Point } from "../gp/workspace";
import { randomPoint } from "../search/design";
import type { Domain } from "../space/domain";
import { sum } from "../statistics";

const SAMPLES = 512;

/**
 * Each axis's total effect on f, as a share of their sum: the mean squared change when that axis
 * alone is drawn again. Unlike a length scale, it compares choices with ranges, and steep slopes with gentle ones.
 */
export function totalEffects(domain: Domain, f: (point: Point) => number, random: Random): number[] {
  const effects = domain.axes.map(() => 0);
  for (let sample = 0; sample < SAMPLES; sample++) {
    const point = randomPoint(domain, random);
    const value = f(point);
    randomPoint(domain, random).forEach((other, k) => {
      effects[k] += (f(point.with(k, other)) - value) ** 2;
    });
  }
  const total = sum(effects);
  return effects.map((effect) => (total > 0 ? effect / total : 0));
}
