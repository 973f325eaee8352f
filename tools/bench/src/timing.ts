// tools/peers/timing.py follows the same rules.
import { median } from "d3-array";

const WARM_UP_MS = 400;
const TIMING_MS = 1000;

/** Wall-clock milliseconds. */
export interface Sample {
  readonly first: number;
  readonly times: readonly number[];
}

/** A first call, a warm-up, and then a second's worth of calls, at least three. A call that stays slower is timed once. */
export async function sample(run: () => unknown): Promise<Sample> {
  const [first] = await repeat(run, 0, 1);
  const warming = await repeat(run, WARM_UP_MS, 1);
  return { first, times: warming[0] > TIMING_MS ? warming : await repeat(run, TIMING_MS, 3) };
}

export function medianOf({ times }: Sample): number {
  return median(times) as number;
}

export async function medianMs(run: () => unknown): Promise<number> {
  return medianOf(await sample(run));
}

async function repeat(run: () => unknown, totalMs: number, least: number): Promise<number[]> {
  const times: number[] = [];
  for (let total = 0; times.length < least || total < totalMs; total += times[times.length - 1]) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  return times;
}
