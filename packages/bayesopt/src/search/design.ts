// Points chosen without a model.
import { type Random, randomStream } from "@sparsetune/linalg";
import type { Point } from "../gp/workspace";
import { type Domain, keyOf } from "../space/domain";
import { ascending, smallest } from "../statistics";

/** Point `index` of a Latin hypercube: every axis is cut into `count` parts, and each part gets one point. */
export function designPoint(domain: Domain, seed: number, index: number, count: number): Point {
  const random = randomStream(seed, "design point", index);
  const part = (k: number): number => randomStream(seed, "design axis", k).permutation(count)[index];
  return domain.settle(domain.axes.map((axis, k) => axis.at((part(k) + random.uniform()) / count)));
}

export function randomPoint({ axes }: Domain, random: Random): Point {
  return axes.map((axis) => axis.at(random.uniform()));
}

/** In units of `scales`. Unlike categories differ by 1. */
export function squaredDistance({ categorical }: Domain, a: Point, b: Point, scales?: readonly number[]): number {
  let square = 0;
  for (let k = 0; k < a.length; k++) {
    const difference = (categorical[k] ? Number(a[k] !== b[k]) : a[k] - b[k]) / (scales ? scales[k] : 1);
    square += difference * difference;
  }
  return square;
}

const CANDIDATES = 32;

/** A point far from those already tried. It is a new one for as long as a finite space has any. */
export function remotePoint(domain: Domain, seen: ReadonlyMap<string, Point>, random: Random): Point {
  const tried = [...seen.values()];
  const candidates = Array.from({ length: CANDIDATES }, () => domain.settle(randomPoint(domain, random)));
  const gaps = candidates.map((point) => smallest(tried.map((other) => squaredDistance(domain, point, other))));
  const farthest = ascending(gaps)[CANDIDATES - 1];
  if (gaps[farthest] > 0 || domain.size === Infinity) return candidates[farthest];
  for (let index = 0; index < domain.size; index++) {
    const point = domain.enumerate(index);
    if (!seen.has(keyOf(point))) return point;
  }
  return candidates[farthest];
}
