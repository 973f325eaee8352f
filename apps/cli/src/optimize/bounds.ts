import type { Params, Space } from "@sparsetune/bayesopt";

/** A real value this near a bound, as a share of its range, is taken to lie on it. */
const NEAR = 0.01;

/** A sentence for each parameter whose best value lies on a bound. */
export function boundNotes(space: Space, best: Params<Space>): string[] {
  return Object.entries(space).flatMap(([name, parameter]) => {
    if (parameter.type === "choice" || parameter.low === parameter.high) return [];
    const { type, low, high, log } = parameter;
    const [start, end, at] = [low, high, best[name] as number].map((value) => (log ? Math.log(value) : value));
    const margin = type === "real" ? NEAR * (end - start) : 0;
    if (at - start > margin && end - at > margin) return [];
    const bound = at - start <= margin ? `lower bound, ${low}` : `upper bound, ${high}`;
    return `The best ${name} lies on its ${bound}. A wider range may hold a better result.`;
  });
}
