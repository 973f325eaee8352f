import { randomStream } from "@sparsetune/linalg";
import { CLASSES, type Digits, PIXELS } from "./data";

/** Images of MNIST's size, each a noisy copy of its class's pattern, so that no data set is needed. */
export function syntheticDigits(count: number): Digits {
  const random = randomStream(1, "digits");
  const patterns = new Uint8Array(CLASSES * PIXELS).map(() => (random.uniform() < 0.2 ? 255 : 0));
  const labels = new Uint8Array(count).map(() => random.integer(CLASSES));
  const pixel = (at: number): number =>
    patterns[labels[Math.floor(at / PIXELS)] * PIXELS + (at % PIXELS)] * random.uniform();
  return { labels, pixels: new Uint8Array(count * PIXELS).map((_, at) => pixel(at)) };
}
