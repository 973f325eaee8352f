// Finds the best-scoring point of a mixed space: many candidates, then a climb from the few best.
import type { Random } from "@sparsetune/linalg";
import { type Box, clamp } from "../box";
import type { Posterior } from "../gp/posterior";
import type { Point } from "../gp/workspace";
import { descend, type Stopping } from "../lbfgsb/descend";
import type { Domain } from "../space/domain";
import type { Scorer } from "./scorer";

export interface Landscape {
  readonly domain: Domain;
  readonly score: Scorer;
  readonly box: Box;
  /** The distance along each axis over which the score changes. */
  readonly scales: readonly number[];
  /** Whether a point may be the answer. */
  isAllowed(point: Point): boolean;
}

export interface Scored {
  readonly point: Point;
  readonly score: number;
}

/** Drawn across the box, and as many again near good points. */
const CANDIDATES = 100;
/** In many dimensions, a candidate that moves every coordinate is nearly always worse. */
const MOVED_COORDINATES = 8;
const CLIMB: Stopping = { maxIterations: 30, gradientTolerance: 1e-6, valueTolerance: 1e-5, memory: 5 };
const MAX_ROUNDS = 3;
/** A choice with more values than twice this has only some of them tried in one sweep. */
const CHOICE_REACH = 8;

export function wholeBox({ axes }: Domain): Box {
  return { lower: axes.map(() => 0), upper: axes.map(({ type, size }) => (type === "choice" ? size - 1 : 1)) };
}

export function landscapeOf(
  domain: Domain,
  { evidence }: Posterior,
  box: Box,
  score: Scorer,
  isAllowed: Landscape["isAllowed"],
): Landscape {
  const scales = evidence.lengthScales.map((scale, k) => Math.min(scale, box.upper[k] - box.lower[k]) / 4 || 1);
  return { domain, score, box, scales, isAllowed };
}

/** `anchors` are good points to look near, the best first. Gives undefined if it meets no allowed point. */
export function maximizeScore(landscape: Landscape, anchors: readonly Point[], random: Random): Point | undefined {
  function rank(draw: (i: number) => Point): Scored[] {
    const points = Array.from({ length: CANDIDATES }, (_, i) => draw(i));
    return points.map((point) => ({ point, score: landscape.score(point) })).sort(byScore);
  }
  const spread = rank(() => anywhere(landscape, random));
  const near = rank((i) => nearby(landscape, anchors[i % 2 ? 0 : (i / 2) % anchors.length], random));
  const peaks = [spread[0], spread[1], near[0]].map(({ point }) => climb(landscape, point));
  for (const { point, score } of [...peaks, ...spread, ...near].sort(byScore)) {
    if (score === -Infinity) break;
    const settled = landscape.domain.settle(point);
    if (landscape.isAllowed(settled)) return settled;
  }
  return undefined;
}

const byScore = (a: Scored, b: Scored): number => b.score - a.score;

function anywhere({ domain, box: { lower, upper } }: Landscape, random: Random): Point {
  return domain.axes.map((axis, k) => {
    if (axis.type === "choice") return lower[k] === upper[k] ? lower[k] : axis.at(random.uniform());
    return axis.at(lower[k] + random.uniform() * (upper[k] - lower[k]));
  });
}

/** Moves a few coordinates of the anchor, by a distance of any order of magnitude up to their scales. */
function nearby(landscape: Landscape, anchor: Point, random: Random): Point {
  const { domain, box, scales } = landscape;
  const size = Math.exp(-5 * random.uniform());
  const share = Math.min(1, MOVED_COORDINATES / anchor.length);
  return domain.axes.map((axis, k) => {
    const kept = clamp(anchor[k], box.lower[k], box.upper[k]);
    if (box.lower[k] === box.upper[k] || (share < 1 && random.uniform() > share)) return kept;
    if (axis.type === "choice") return random.uniform() < size ? axis.at(random.uniform()) : kept;
    return axis.at(clamp(kept + size * scales[k] * (2 * random.uniform() - 1), box.lower[k], box.upper[k]));
  });
}

/** Slides with the integers set free, rounds them, and then alternates discrete steps with slides of the reals. */
export function climb(landscape: Landscape, start: Point): Scored {
  const { axes } = landscape.domain;
  let best = slide(landscape, start, ["real", "integer"]);
  if (axes.every(({ type }) => type === "real")) return best;
  const rounded = best.point.map((coordinate, k) => axes[k].move(coordinate, 0));
  best = slide(landscape, rounded, ["real"]);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const stepped = sweep(landscape, best);
    if (stepped.point === best.point) break;
    best = slide(landscape, stepped.point, ["real"]);
  }
  return best;
}

/** L-BFGS-B along the axes of the given types, in units of their scales. */
function slide({ domain, score, box, scales }: Landscape, start: Point, types: readonly string[]): Scored {
  const isFree = domain.axes.map(({ type }) => types.includes(type));
  if (!isFree.includes(true)) return { point: start, score: score(start) };
  const toOffsets = (bounds: readonly number[]): number[] =>
    bounds.map((bound, k) => (isFree[k] ? (bound - start[k]) / scales[k] : 0));
  const offsets = { lower: toOffsets(box.lower), upper: toOffsets(box.upper) };
  const point = start.slice();

  function moveTo(offset: Float64Array): void {
    for (let k = 0; k < point.length; k++) {
      // Rounding must not keep a point just short of a bound.
      if (offset[k] === 0) point[k] = start[k];
      else if (offset[k] === offsets.lower[k]) point[k] = box.lower[k];
      else if (offset[k] === offsets.upper[k]) point[k] = box.upper[k];
      else point[k] = start[k] + offset[k] * scales[k];
    }
  }

  function loss(offset: Float64Array, gradient: Float64Array): number {
    moveTo(offset);
    const value = score(point, gradient.fill(0));
    for (let k = 0; k < point.length; k++) gradient[k] *= -scales[k];
    return -value;
  }

  const { x, value } = descend(loss, new Float64Array(start.length), offsets, CLIMB);
  moveTo(x);
  return { point, score: -value };
}

/** Takes the best step along each discrete axis in turn. Any allowed point beats one that is not. */
function sweep({ domain, score, box, isAllowed }: Landscape, start: Scored): Scored {
  let best = isAllowed(start.point) ? start : { point: start.point, score: -Infinity };
  domain.axes.forEach((axis, k) => {
    if (axis.type === "real") return;
    const from = best.point;
    const reach = axis.type === "choice" ? Math.min(axis.size >> 1, CHOICE_REACH) : 1;
    for (let steps = -reach; steps <= reach; steps++) {
      const coordinate = axis.move(from[k], steps);
      if (coordinate === from[k] || coordinate < box.lower[k] || coordinate > box.upper[k]) continue;
      const point = from.with(k, coordinate);
      const value = score(point);
      if (value > best.score && isAllowed(point)) best = { point, score: value };
    }
  });
  return best;
}
