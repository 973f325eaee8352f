// Where the one resident model lies in memory. src/gp/workspace.ts has the glossary.
import { at } from "@sparsetune/linalg/assembly/array";

export let count = 0;
/** The count rounded up to a multiple of four, which the tiled kernels need. */
export let order = 0;
export let dimensions = 0;
export let isRbf = false;

/** dimensions × order: one row per coordinate. */
export let points: usize = 0;
/** 1 / ℓ² for each coordinate. */
export let weights: usize = 0;
/** The largest squared difference that counts: 1 for a category, and otherwise infinity. */
export let caps: usize = 0;
export let targets: usize = 0;
export let alpha: usize = 0;
export let query: usize = 0;
/** Results: two values, then two runs of `dimensions` derivatives. */
export let output: usize = 0;
/** Four runs of `order` values. */
export let vectors: usize = 0;
/** W. Predictions need nothing that lies after it. */
export let whitener: usize = 0;
export let factor: usize = 0;
export let slopes: usize = 0;

/** Returns the first address after the model. */
export function layOut(n: i32, d: i32, rbf: bool): usize {
  count = n;
  order = (n + 3) & ~3;
  dimensions = d;
  isRbf = rbf;
  const width = (d + 7) & ~7;
  points = (__heap_base + 63) & ~63;
  weights = at(points, d * order);
  caps = at(weights, width);
  query = at(caps, width);
  output = at(query, width);
  targets = at(output, 2 * width + 8);
  alpha = at(targets, order);
  vectors = at(alpha, order);
  whitener = at(vectors, 4 * order);
  factor = at(whitener, order * order);
  slopes = at(factor, order * order);
  return at(slopes, order * order);
}
