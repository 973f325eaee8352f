import type { Point } from "../gp/workspace";
import { ascending, pick, smallest } from "../statistics";

/** Values are turned so that lower is better. */
export interface Observations {
  readonly points: readonly Point[];
  readonly values: readonly number[];
}

/** The trials as the search sees them. */
export interface History extends Observations {
  /** Where the objective failed or gave an absurd value. */
  readonly failed: readonly Point[];
  readonly pending: readonly Point[];
  /** Whether the latest finished trial is among the failed. */
  readonly hasJustFailed: boolean;
}

export function select({ points, values }: Observations, indices: readonly number[]): Observations {
  return { points: pick(points, indices), values: pick(values, indices) };
}

/** A value is absurd if it lies this many times further from the best than the next better value does. */
const ABSURD_GAP = 100;
/** The first values show the objective's scale. Later ones crowd near the best, where wide gaps are natural. */
export const SCALE_SAMPLE = 10;
const SCALE_RANK = 3;

/** Counts absurd values, such as a diverged loss or a stand-in of 1e9, as failures: no smooth model can hold them. */
export function withoutOutliers(history: History): History {
  const { values } = history;
  const early = Float64Array.from(new Set(values)).slice(0, SCALE_SAMPLE).sort();
  if (early.length <= SCALE_RANK) return history;
  const best = smallest(values);
  const sorted = Float64Array.from(values.filter((value) => value >= early[SCALE_RANK])).sort();
  const limit = sorted.find((value, i) => i > 0 && value - best > ABSURD_GAP * (sorted[i - 1] - best));
  if (limit === undefined) return history;
  const isKept = (_: unknown, i: number): boolean => values[i] < limit;
  return {
    points: history.points.filter(isKept),
    values: values.filter(isKept),
    failed: [...history.failed, ...history.points.filter((point, i) => !isKept(point, i))],
    pending: history.pending,
    hasJustFailed: history.hasJustFailed || values[values.length - 1] >= limit,
  };
}

/** At most `count` observations: the best third, and an even sample of the rest from good to bad. */
export function thin(observations: Observations, count: number): Observations {
  const n = observations.values.length;
  if (n <= count) return observations;
  const order = ascending(observations.values);
  const best = Math.floor(count / 3);
  const rank = (i: number): number =>
    i < best ? i : best + Math.round(((i - best) * (n - 1 - best)) / (count - 1 - best));
  return select(
    observations,
    Array.from({ length: count }, (_, i) => order[rank(i)]),
  );
}

/** A model needs two different values. */
export const isInformative = ({ values }: Observations): boolean => values.some((value) => value !== values[0]);
