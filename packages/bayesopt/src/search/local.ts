// A trust region around the best point. One stationary model cannot fit both the whole space and the fine shape
// of a minimum, so the region has a model of its own. Its size follows the distance to the nearest trials: it
// shrinks as they crowd in and grows as the best point moves on, with nothing to remember.

import { type Box, clamp } from "../box";
import type { Fit } from "../gp/fit";
import type { Posterior } from "../gp/posterior";
import type { Domain } from "../space/domain";
import { ascending, median } from "../statistics";
import { squaredDistance } from "./design";
import { type Observations, select } from "./history";
import type { Method } from "./method";
import { fitModel, priorsAround, type Start } from "./models";

export interface Region {
  readonly fit: Fit;
  readonly box: Box;
}

/** The model takes the nearest 4 (d + 2) trials, and the box reaches most of the way to the nearest d + 2. */
const NEIGHBOURS_PER_RANK = 4;
const BOX_SHARE = 0.7;
/** How much longer or shorter than the median a side can be. */
const MAX_STRETCH = 10;
const MIN_DISTANCE = 1e-9;

export function fitRegion(
  domain: Domain,
  observations: Observations,
  global: Posterior,
  method: Method,
  start: Start,
): Region {
  const d = domain.axes.length;
  const { lengthScales } = global.evidence;
  const middle = median(lengthScales);
  const stretch = lengthScales.map((scale) => clamp(scale / middle, 1 / MAX_STRETCH, MAX_STRETCH));
  const centre = observations.points[ascending(observations.values)[0]];
  const distances = observations.points.map((point) => Math.sqrt(squaredDistance(domain, point, centre, stretch)));
  const nearest = ascending(distances).slice(0, NEIGHBOURS_PER_RANK * (d + 2));
  const distanceAt = (rank: number): number =>
    Math.max(distances[nearest[Math.min(rank, nearest.length - 1)]], MIN_DISTANCE);

  const scales = stretch.map((unit, k) => (domain.categorical[k] ? lengthScales[k] : unit * distanceAt(Infinity)));
  const fit = fitModel(domain, select(observations, nearest), method.kernel, priorsAround(scales, method), start);

  const radius = (BOX_SHARE * distanceAt(d + 2)) / Math.sqrt(d);
  // A choice stays as it is, and an integer can always take one step.
  const edge = (side: number): number[] =>
    domain.axes.map((axis, k) => {
      if (axis.type === "choice") return centre[k];
      const far = axis.at(clamp(centre[k] + side * radius * stretch[k], 0, 1));
      return side * Math.max(side * far, side * axis.move(centre[k], side));
    });
  return { fit, box: { lower: edge(-1), upper: edge(1) } };
}
