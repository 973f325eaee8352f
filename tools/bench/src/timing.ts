import { median, sum } from "d3-array";

const WARM_UP_MS = 300;
const TIMING_MS = 1000;

/** The median wall-clock time of a call, after a first call and a warm-up. A call that stays slow is timed once. */
export async function medianMs(run: () => unknown): Promise<number> {
  await run();
  const [second] = await repeat(run, WARM_UP_MS, 1);
  return second > TIMING_MS ? second : (median(await repeat(run, TIMING_MS, 3)) as number);
}

async function repeat(run: () => unknown, totalMs: number, least: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < least || sum(times) < totalMs) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  return times;
}
