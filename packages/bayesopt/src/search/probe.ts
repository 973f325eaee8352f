// A parameter with a short length scale has room for several dips, and the best of them is often the best whatever
// the other parameters are. The model cannot know that, so it is tested directly: move that one parameter far.
import type { Random } from "@sparsetune/linalg";
import { clamp } from "../box";
import type { Posterior } from "../gp/posterior";
import type { Point } from "../gp/workspace";
import type { Domain } from "../space/domain";
import { ascending } from "../statistics";
import { confidenceBound } from "./acquisition";
import { squaredDistance } from "./design";
import type { History } from "./history";
import { avoiding, believing, scorerOf } from "./scorer";

/** A length scale below this share of a range is short. */
const SHORT = 0.22;
/** A probe keeps this many length scales from every trial, and at least this share of the range. */
const CLEARANCE = 0.6;
const MIN_CLEARANCE = 0.05;
/** Wide, because away from the best point the model's mean is no better than its average. */
const OPTIMISM = 12;
const CANDIDATES = 128;

/** The best point with one such parameter moved to where little is known; undefined if there is no such place. */
export function probeAxis(
  domain: Domain,
  history: History,
  model: Posterior,
  failures: Posterior | undefined,
  random: Random,
): Point | undefined {
  const { lengthScales } = model.evidence;
  const rough = lengthScales.flatMap((scale, k) => (scale < SHORT && !domain.categorical[k] ? k : []));
  if (rough.length === 0) return undefined;
  const best = history.points[ascending(history.values)[0]];
  const tried = [...history.points, ...history.failed, ...history.pending];
  const clearances = lengthScales.map((scale) => clamp(CLEARANCE * scale, MIN_CLEARANCE, CLEARANCE));
  const candidates = Array.from({ length: CANDIDATES }, (_, i) => {
    const k = rough[i % rough.length];
    return best.with(k, domain.axes[k].at(random.uniform()));
  }).filter((point) => tried.every((other) => squaredDistance(domain, point, other, clearances) > 1));

  const score = avoiding(failures, history, scorerOf(believing(model, history), confidenceBound(OPTIMISM), 0));
  const losses = candidates.map((point) => -score(point));
  const [first] = ascending(losses);
  return losses[first] < Infinity ? candidates[first] : undefined;
}
