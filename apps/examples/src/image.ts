// Restores a picture from 30% of its pixels. Arguments: the length of its side, and where to write the PNG.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { randomStream, tabulate } from "@sparsetune/linalg";
import { decibels, nmse, recover, subsampledDct } from "@sparsetune/recovery";
import { encode } from "fast-png";

const side = Number(process.argv[2] ?? 512);
const path = process.argv[3] ?? "results/image.png";

/** A sun over hills and rippled water, in greys from 0 to 255. */
function scene(down: number, across: number): number {
  const ridge = 0.5 + 0.08 * Math.sin(7 * across) + 0.03 * Math.sin(23 * across + 1);
  if (down > 0.72) return 110 + 40 * Math.sin(60 / (down - 0.3) + 2 * Math.sin(9 * across));
  if (down > ridge) return 40 + 150 * (down - ridge);
  return Math.hypot(down - 0.22, across - 0.7) < 0.09 ? 250 : 130 + 160 * down;
}

const picture = tabulate(side, side, (i, j) => scene(i / side, j / side)).data;
const samples = randomStream(1)
  .permutation(picture.length)
  .slice(0, 0.3 * picture.length);
const y = Float64Array.from(samples, (pixel) => picture[pixel]);

// x is the picture's DCT, so the measurements are samples of the inverse transform.
const a = subsampledDct([side, side], { samples, inverse: true });
const { x, method, prior } = recover(a, y);
const restored = subsampledDct([side, side], { inverse: true }).forward(x);
console.log(`${method}, ${prior} prior: the error is ${decibels(nmse(restored, picture)).toFixed(1)} dB`);

const seen = new Float64Array(picture.length);
for (const pixel of samples) seen[pixel] = picture[pixel];
const panels = [picture, seen, restored];
const sheet = tabulate(side, 3 * side, (i, j) => panels[Math.floor(j / side)][i * side + (j % side)]);
mkdirSync(dirname(path), { recursive: true });
writeFileSync(path, encode({ width: 3 * side, height: side, channels: 1, data: new Uint8ClampedArray(sheet.data) }));
console.log(`${path} shows the picture, the pixels that were seen, and the result`);
