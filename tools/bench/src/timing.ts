import { median, sum } from "d3-array";

const WARM_UP_MS = 300;
const TIMING_MS = 1000;

/** The median wall-clock time of a call, after a first call and a warm-up. A slow call is timed once, after the first. */
export async function medianMs(run: () => unknown): Promise<number> {
  const [first] = await repeat(run, 0, 1);
  if (first > TIMING_MS) return (await repeat(run, 0, 1))[0];
  await repeat(run, WARM_UP_MS, 0);
  return median(await repeat(run, TIMING_MS, 3)) as number;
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
