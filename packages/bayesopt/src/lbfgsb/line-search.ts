import { clamp } from "../box";

/** The function and its derivative at one length of step. */
export interface Probe {
  readonly length: number;
  readonly value: number;
  readonly slope: number;
}

const SUFFICIENT_DECREASE = 1e-4;
const SUFFICIENT_FLATNESS = 0.9;
const MAX_PROBES = 20;

/**
 * Looks for a step that meets the strong Wolfe conditions, or else the lowest that decreases enough. The step
 * that it returns was the last one probed. `reach`, the longest step, is at least 1.
 * Gives undefined where no step helps.
 */
export function searchLine(probe: (length: number) => Probe, origin: Probe, reach: number): Probe | undefined {
  let best = origin;
  let beyond: Probe | undefined;
  let length = 1;
  for (let count = 0; count < MAX_PROBES; count++) {
    const next = probe(length);
    const isLower = next.value <= origin.value + SUFFICIENT_DECREASE * length * origin.slope && next.value < best.value;
    if (isLower && Number.isFinite(next.slope)) {
      if (Math.abs(next.slope) <= -SUFFICIENT_FLATNESS * origin.slope) return next;
      if (next.slope * (next.length - best.length) > 0) beyond = best;
      else if (length === reach) return next;
      best = next;
    } else beyond = next;
    length = beyond ? interpolate(best, beyond) : Math.min(4 * length, reach);
    if (beyond && Math.abs((length - best.length) * origin.slope) <= Number.EPSILON * Math.abs(origin.value)) break;
  }
  return best === origin ? undefined : probe(best.length);
}

/** The minimum of the cubic through both probes, kept away from either end. */
function interpolate(a: Probe, b: Probe): number {
  const width = b.length - a.length;
  const bend = a.slope + b.slope - (3 * (b.value - a.value)) / width;
  const root = Math.sign(width) * Math.sqrt(bend * bend - a.slope * b.slope);
  const share = 1 - (b.slope + root - bend) / (b.slope - a.slope + 2 * root);
  return a.length + width * (Number.isFinite(share) ? clamp(share, 0.02, 0.9) : 0.3);
}
