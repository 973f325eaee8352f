// Chooses the next trial. It is a pure function of the plan and the trials so far.
import { randomStream } from "@sparsetune/linalg";
import type { Fit } from "../gp/fit";
import type { Point } from "../gp/workspace";
import type { Box } from "../lbfgsb/direction";
import { type Domain, keyOf } from "../space/domain";
import { ascending, pick } from "../statistics";
import { ACQUISITIONS } from "./acquisition";
import { fillSettled } from "./basins";
import { designPoint, remotePoint } from "./design";
import { type History, isInformative, type Observations } from "./history";
import { fitRegion } from "./local";
import { landscapeOf, maximizeScore, wholeBox } from "./maximize";
import type { Method } from "./method";
import { fitFailures, fitGlobal } from "./models";
import { avoiding, believing, scorerOf, targetOf } from "./scorer";
import type { SearchState } from "./state";

/** What stays the same through a study. */
export interface Plan {
  readonly domain: Domain;
  readonly method: Method;
  readonly seed: number;
  readonly initial: number;
  readonly noisy: boolean;
}

export interface Turn {
  readonly number: number;
  /** The state of the latest trial that has one. */
  readonly last: SearchState | undefined;
  /** Whether the latest trial is the best. */
  readonly improved: boolean;
  /** All the points tried, by their keys. */
  readonly seen: ReadonlyMap<string, Point>;
}

export interface Suggestion {
  readonly point: Point;
  readonly state: SearchState;
}

/** One trial in this many goes to the trust region, once there are enough per dimension to have found a basin. */
const LOCAL_PERIOD = 3;
const LOCAL_AFTER = 8;
/** The trust region is there to gain the last digits, so it asks for less of an improvement. */
const LOCAL_MARGIN_SHARE = 0.5;
const ANCHORS = 5;

export function suggest(plan: Plan, history: History, turn: Turn): Suggestion {
  const { domain, seed, initial } = plan;
  const { number, last, seen } = turn;
  const state: SearchState = { ...last, step: "design" };
  if (number < initial) {
    const point = designPoint(domain, seed, number, initial);
    if (!seen.has(keyOf(point))) return { point, state };
  } else if (isInformative(history) && domain.size > 1) {
    const guided = guide(plan, history, turn);
    if (guided) return guided;
  }
  return { point: remotePoint(domain, seen, randomStream(seed, "remote point", number)), state };
}

function guide({ domain, method, seed, noisy }: Plan, history: History, turn: Turn): Suggestion | undefined {
  const { number, last, improved, seen } = turn;
  const random = randomStream(seed, "candidates", number);
  const global = fitGlobal(domain, history, method, { setting: last?.global, number });
  const failures = fitFailures(domain, history, method, { setting: last?.failures, number });
  const settings = { ...last, global: global.setting, failures: failures?.setting };
  const isAllowed = (point: Point): boolean => noisy || !seen.has(keyOf(point));

  function search({ posterior }: Fit, box: Box, margin: number, state: SearchState): Suggestion | undefined {
    const anchors = pick(posterior.inputs.points, ascending(posterior.smoothed()).slice(0, ANCHORS));
    const target = targetOf(posterior, history, margin);
    const promise = scorerOf(believing(posterior, history), ACQUISITIONS[method.acquisition], target);
    const landscape = landscapeOf(domain, posterior, box, avoiding(failures?.posterior, promise), isAllowed);
    const point = maximizeScore(landscape, anchors, random);
    return point && { point, state };
  }

  function searchLocally(): Suggestion | undefined {
    const { fit, box } = fitRegion(domain, history, global.posterior, method, { setting: last?.local, number });
    return search(fit, box, LOCAL_MARGIN_SHARE * method.margin, { ...settings, step: "local", local: fit.setting });
  }

  function searchElsewhere(rest: Observations): Suggestion | undefined {
    const fit = fitGlobal(domain, rest, method, { setting: last?.escape, number });
    return search(fit, wholeBox(domain), method.margin, { ...settings, step: "escape", escape: fit.setting });
  }

  const rest = method.escape ? fillSettled(domain, history, global.posterior) : undefined;
  const isPolishing = number % LOCAL_PERIOD === 0;
  if (rest && !isPolishing) return searchElsewhere(rest);
  const isOnARun = last?.step === "local" && improved;
  const isLocal = method.local && (rest || number >= LOCAL_AFTER * domain.axes.length) && (isPolishing || isOnARun);
  const local = isLocal ? searchLocally() : undefined;
  return local ?? search(global, wholeBox(domain), method.margin, { ...settings, step: "global" });
}
