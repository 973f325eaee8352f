import type { Posterior } from "../gp/posterior";
import type { Point } from "../gp/workspace";
import { confidenceBound } from "../search/acquisition";
import { squaredDistance } from "../search/design";
import { climb, landscapeOf } from "../search/maximize";
import { FAILURE_LEVEL, scorerOf } from "../search/scorer";
import type { Domain } from "../space/domain";
import { ascending, largest, pick, smallest } from "../statistics";

/** A rise in the failure model's mean that is too small to matter. */
const RISK_TOLERANCE = 0.01;

/**
 * Descends the posterior mean from the trial where it is lowest. Nothing will test the answer, and a model can be
 * sure of itself and wrong outside its data, so the descent stays inside the box of the nearest trials.
 */
export function lowestMean(domain: Domain, posterior: Posterior, failures: Posterior | undefined): Point {
  const { points } = posterior.inputs;
  const start = points[ascending(posterior.smoothed())[0]];
  const byDistance = ascending(points.map((point) => squaredDistance(domain, point, start)));
  const neighbours = pick(points, byDistance.slice(0, 2 * (start.length + 2)));
  const edge = (extreme: (values: number[]) => number): number[] =>
    start.map((own, k) => (domain.categorical[k] ? own : extreme(neighbours.map((point) => point[k]))));

  const score = scorerOf(posterior, confidenceBound(0), posterior.mean(start));
  const box = { lower: edge(smallest), upper: edge(largest) };
  const landscape = landscapeOf(domain, posterior, box, score, () => true);
  const point = domain.settle(climb(landscape, start).point);
  const isSafe = !failures || failures.mean(point) <= Math.min(FAILURE_LEVEL, failures.mean(start) + RISK_TOLERANCE);
  // A gain that the model cannot tell from its own doubt is no reason to leave a measured point.
  const doubt = posterior.predict(point).std - posterior.predict(start).std;
  return isSafe && score(point) > Math.max(0, doubt) ? point : start;
}
