/** The rows of a tile. Its columns are two vectors. */
export const TILE_ROWS = 4;
export const TILE_BYTES: usize = 32;

/**
 * The micro-kernel: c = alpha aᵀb (+ c) on one tile, where each of the `depth` steps holds four adjacent
 * values of a and two adjacent vectors of b. Steps and strides are in bytes.
 * Eight accumulators are the most that stay in registers.
 */
export function tile<T>(
  depth: i32,
  a: usize,
  aStep: usize,
  b: usize,
  bStep: usize,
  c: usize,
  cStride: usize,
  alpha: T,
  accumulate: bool,
): void {
  let left0 = i32x4.splat(0);
  let left1 = left0;
  let left2 = left0;
  let left3 = left0;
  let right0 = left0;
  let right1 = left0;
  let right2 = left0;
  let right3 = left0;
  for (; depth > 0; depth--, a += aStep, b += bStep) {
    const left = v128.load(b);
    const right = v128.load(b, 16);
    const a0 = v128.load_splat<T>(a);
    left0 = v128.add<T>(left0, v128.mul<T>(a0, left));
    right0 = v128.add<T>(right0, v128.mul<T>(a0, right));
    const a1 = v128.load_splat<T>(a, sizeof<T>());
    left1 = v128.add<T>(left1, v128.mul<T>(a1, left));
    right1 = v128.add<T>(right1, v128.mul<T>(a1, right));
    const a2 = v128.load_splat<T>(a, 2 * sizeof<T>());
    left2 = v128.add<T>(left2, v128.mul<T>(a2, left));
    right2 = v128.add<T>(right2, v128.mul<T>(a2, right));
    const a3 = v128.load_splat<T>(a, 3 * sizeof<T>());
    left3 = v128.add<T>(left3, v128.mul<T>(a3, left));
    right3 = v128.add<T>(right3, v128.mul<T>(a3, right));
  }
  const scale = v128.splat<T>(alpha);
  inline.always(storeRow<T>(c, left0, right0, scale, accumulate));
  inline.always(storeRow<T>(c + cStride, left1, right1, scale, accumulate));
  inline.always(storeRow<T>(c + 2 * cStride, left2, right2, scale, accumulate));
  inline.always(storeRow<T>(c + 3 * cStride, left3, right3, scale, accumulate));
}

function storeRow<T>(c: usize, left: v128, right: v128, scale: v128, accumulate: bool): void {
  left = v128.mul<T>(left, scale);
  right = v128.mul<T>(right, scale);
  if (accumulate) {
    left = v128.add<T>(left, v128.load(c));
    right = v128.add<T>(right, v128.load(c, 16));
  }
  v128.store(c, left);
  v128.store(c, right, 16);
}
