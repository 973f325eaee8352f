// Chooses the next trial. It is a pure function of the plan and the trials so far.
import { randomStream } from "@sparsetune/linalg";
import type { Box } from "../box";
import type { Fit } from "../gp/fit";
import type { Point } from "../gp/workspace";
import { type Domain, keyOf } from "../space/domain";
import { ascending, pick } from "../statistics";
import { ACQUISITIONS } from "./acquisition";
import { fillSettled, isPolished } from "./basins";
import { designPoint, remotePoint } from "./design";
import { type History, isInformative, type Observations } from "./history";
import { fitRegion } from "./local";
import { landscapeOf, maximizeScore, wholeBox } from "./maximize";
import type { Method } from "./method";
import { fitFailures, fitGlobal } from "./models";
import { probeAxis } from "./probe";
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
  /** How many trials there are. It is below `number` where earlier ones were left out. */
  readonly count: number;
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

/** Of every three trials, one may go to the trust region and one to a probe. */
const CYCLE = ["local", "probe", "global"] as const;
/** Each waits for this many trials per dimension, so that there is a basin to refine or to leave. */
const LOCAL_AFTER = 8;
const PROBE_AFTER = 4;
/** The trust region is there to gain the last digits, so it asks for less of an improvement. */
const LOCAL_MARGIN_SHARE = 0.5;
const ANCHORS = 5;

export function suggest(plan: Plan, history: History, turn: Turn): Suggestion {
  const { domain, seed, initial } = plan;
  const { number, count, last, seen } = turn;
  const state: SearchState = { ...last, step: "design" };
  if (count < initial) {
    const point = designPoint(domain, seed, count, initial);
    if (!seen.has(keyOf(point))) return { point, state };
  } else if (isInformative(history) && domain.size > 1) {
    const guided = guide(plan, history, turn);
    if (guided) return guided;
  }
  return {
    point: remotePoint(domain, avoided(plan, history, seen), randomStream(seed, "remote point", number)),
    state,
  };
}

/** Once a noisy study has tried every point, only the pending ones are left to keep away from. */
function avoided({ domain }: Plan, { pending }: History, seen: Turn["seen"]): Turn["seen"] {
  return seen.size < domain.size ? seen : new Map(pending.map((point) => [keyOf(point), point]));
}

/** Gives undefined where a point far from all the others will serve best. */
function guide({ domain, method, seed, noisy }: Plan, history: History, turn: Turn): Suggestion | undefined {
  const { number, count, last, improved, seen } = turn;
  const random = randomStream(seed, "candidates", number);
  const global = fitGlobal(domain, history, method, { last: last?.global, number });
  const failures = fitFailures(domain, history, method, { last: last?.failures, number });
  const tunings = { ...last, global: global.tuning, failures: failures?.tuning };
  const taken = noisy ? new Set(history.pending.map(keyOf)) : seen;
  const isAllowed = (point: Point): boolean => !taken.has(keyOf(point));

  function search({ posterior }: Fit, box: Box, margin: number, state: SearchState): Suggestion | undefined {
    const anchors = pick(posterior.inputs.points, ascending(posterior.smoothed()).slice(0, ANCHORS));
    const target = targetOf(posterior, history, margin);
    const promise = scorerOf(believing(posterior, history), ACQUISITIONS[method.acquisition], target);
    const score = avoiding(failures?.posterior, history, promise);
    const point = maximizeScore(landscapeOf(domain, posterior, box, score, isAllowed), anchors, random);
    return point && { point, state };
  }

  function searchLocally(): Suggestion | undefined {
    const { fit, box } = fitRegion(domain, history, global.posterior, method, { last: last?.local, number });
    return search(fit, box, LOCAL_MARGIN_SHARE * method.margin, { ...tunings, step: "local", local: fit.tuning });
  }

  function searchElsewhere(rest: Observations): Suggestion | undefined {
    const fit = fitGlobal(domain, rest, method, { last: last?.escape, number });
    return search(fit, wholeBox(domain), method.margin, { ...tunings, step: "escape", escape: fit.tuning });
  }

  const slot = CYCLE[number % CYCLE.length];
  if (method.escape && slot === "probe" && !improved && count >= PROBE_AFTER * domain.axes.length) {
    const probe = probeAxis(domain, history, global.posterior, failures?.posterior, random);
    const point = probe && domain.settle(probe);
    if (point && isAllowed(point)) return { point, state: { ...tunings, step: "probe" } };
  }
  const rest = method.escape ? fillSettled(domain, history, global.posterior) : undefined;
  const isPolishing = slot === "local";
  if (rest && !isPolishing) return searchElsewhere(rest);
  // With nothing left to refine, this trial goes on filling the space, unless that could lead it into failures.
  if (rest && isPolished(history)) return failures ? searchElsewhere(rest) : undefined;
  const isOnARun = last?.step === "local" && improved;
  const isLocal = method.local && (rest || count >= LOCAL_AFTER * domain.axes.length) && (isPolishing || isOnARun);
  const local = isLocal ? searchLocally() : undefined;
  return local ?? search(global, wholeBox(domain), method.margin, { ...tunings, step: "global" });
}
