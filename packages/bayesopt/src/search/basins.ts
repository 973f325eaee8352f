// Once the search has reached the bottom of a basin, expected improvement keeps it there: the model is sure of
// that place, and thinks little of the rest. Filling the basin in turns the same search towards the next one.
import type { Posterior } from "../gp/posterior";
import type { Point } from "../gp/workspace";
import type { Domain } from "../space/domain";
import { ascending, median, pick } from "../statistics";
import { squaredDistance } from "./design";
import { type Observations, SCALE_SAMPLE, select } from "./history";

/** A basin is settled when this many values lie close to its best. */
const CROWD = 4;
/** Close means within this share of the range of the best third of the values, */
const CLOSE = 0.03;
/** or within this share of the basin's depth, for when that whole third lies at the bottom. */
const NEGLIGIBLE = 1e-9;

const PATH_STEPS = 8;
/** A rise on the way down counts as a ridge from this share of the signal's standard deviation. */
const RIDGE = 0.01;
/** In length scales. Unlike categories are never near. */
const NEARBY = 0.3;
/** A basin ends where this many points in a row lie outside it. */
const MOST_MISSES = 32;

/** The observations with every settled basin raised to a typical value; undefined if none is settled. */
export function fillSettled(
  domain: Domain,
  { points, values }: Observations,
  model: Posterior,
): Observations | undefined {
  const typical = typicalOf(values);
  const scales = model.evidence.lengthScales.map((scale, k) =>
    domain.categorical[k] ? 0.5 : NEARBY * Math.min(scale, 1),
  );
  const gap = (i: number, j: number): number => squaredDistance(domain, points[i], points[j], scales);

  /** Goes outwards from the bottom, so that the work for a basin follows its own size and not the study's. */
  function basinOf(bottom: number, candidates: readonly number[]): number[] {
    const gaps = candidates.map((i) => gap(i, bottom));
    const members: number[] = [];
    let misses = 0;
    for (const k of ascending(gaps)) {
      if (gaps[k] <= 1 || drainsTo(domain, model, points[candidates[k]], points[bottom])) {
        members.push(k);
        misses = 0;
      } else if (++misses === MOST_MISSES) break;
    }
    return pick(
      candidates,
      members.sort((a, b) => a - b),
    );
  }

  const filled = new Set<number>();
  let open = ascending(values);
  while (isSettled(pick(values, open), typical, CLOSE)) {
    const low = open.filter((i) => values[i] < typical);
    for (const i of basinOf(open[0], low)) filled.add(i);
    open = open.filter((i) => !filled.has(i));
  }
  if (filled.size === 0) return undefined;

  // Only a few stay, because a crowd of equal values would teach the model that the objective is flat.
  const markers: number[] = [];
  for (const i of filled) if (!markers.some((j) => gap(i, j) <= 1)) markers.push(i);
  const raised = values.map((value, i) => (filled.has(i) ? typical : value));
  return select({ points, values: raised }, [...open, ...markers]);
}

/** Whether the best value is known to so many digits that no more are worth a trial. */
export function isPolished({ values }: Observations): boolean {
  return isSettled(pick(values, ascending(values)), typicalOf(values), 0);
}

const typicalOf = (values: readonly number[]): number => median(values.slice(0, SCALE_SAMPLE));

function isSettled(sorted: readonly number[], typical: number, close: number): boolean {
  // Ties come from rounded values or integer parameters, and are no sign of having reached the bottom.
  const rising = [...new Set(sorted)];
  const [best] = rising;
  if (rising.length < CROWD || best >= typical) return false;
  const third = Math.min(rising[Math.floor(rising.length / 3)], typical);
  return rising[CROWD - 1] - best <= Math.max(close * (third - best), NEGLIGIBLE * (typical - best));
}

/** Whether the model's mean falls all the way along the straight path. No path joins unlike categories. */
function drainsTo({ categorical }: Domain, model: Posterior, from: Point, bottom: Point): boolean {
  if (categorical.some((isCategory, k) => isCategory && from[k] !== bottom[k])) return false;
  const ridge = RIDGE * Math.sqrt(model.evidence.signalVariance);
  let lowest = model.mean(from);
  for (let step = 1; step < PATH_STEPS; step++) {
    const height = model.mean(from.map((x, k) => x + (step / PATH_STEPS) * (bottom[k] - x)));
    if (height > lowest + ridge) return false;
    lowest = Math.min(lowest, height);
  }
  return true;
}
