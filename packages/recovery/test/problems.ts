import { row } from "@sparsetune/linalg";
import { bernoulliGaussian, drawSamples } from "@sparsetune/simulator";

/** ‖a − b‖ / ‖b‖ */
export function distance(a, b) {
  const [left, right] = [Array.from(a), Array.from(b)];
  return Math.hypot(...left.map((value, i) => value - right[i])) / Math.hypot(...right);
}

export function draw(a, { sparsity = 0.1, snr = 30, count = 1, seed = 1 } = {}) {
  const { x, y, noiseVariance } = drawSamples(a, { signal: bernoulliGaussian(sparsity), snr, count, seed });
  return { xs: x, ys: y, x: row(x, 0), y: row(y, 0), noiseVariance };
}

export const scaled = (matrix, factor) => ({ ...matrix, data: matrix.data.map((value) => value * factor) });
