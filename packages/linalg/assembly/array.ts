// Runs of float64 values and of int32 indices, and row-major blocks of float64 values.
import { entry } from "./triangular";

/** The relative rounding error of float64. */
export const ROUNDING: f64 = f64.EPSILON / 2;

const COPY_BLOCK = 16;

/** The address of value i. */
export function at(values: usize, i: i32): usize {
  return values + ((i as usize) << 3);
}

export function get(values: usize, i: i32): f64 {
  return load<f64>(values + ((i as usize) << 3));
}

export function set(values: usize, i: i32, value: f64): void {
  store<f64>(values + ((i as usize) << 3), value);
}

export function getIndex(indices: usize, i: i32): i32 {
  return load<i32>(indices + ((i as usize) << 2));
}

export function setIndex(indices: usize, i: i32, index: i32): void {
  store<i32>(indices + ((i as usize) << 2), index);
}

export function clear(n: i32, x: usize): void {
  memory.fill(x, 0, (n as usize) << 3);
}

export function copy(n: i32, source: usize, target: usize): void {
  memory.copy(target, source, (n as usize) << 3);
}

/** Copies a block whose entry (i, j) lies i rowStep + j columnStep values from `source`. Steps may be negative. */
export function copyBlock(
  rows: i32,
  columns: i32,
  source: usize,
  rowStep: i32,
  columnStep: i32,
  target: usize,
  ld: i32,
): void {
  if (columnStep === 1) {
    for (let i = 0; i < rows; i++) copy(columns, at(source, i * rowStep), entry(target, ld, i, 0));
    return;
  }
  for (let top = 0; top < rows; top += 4 * COPY_BLOCK) {
    for (let left = 0; left < columns; left += COPY_BLOCK) {
      const right = min(columns, left + COPY_BLOCK);
      for (let i = top; i < min(rows, top + 4 * COPY_BLOCK); i++) {
        const from = at(source, i * rowStep);
        const to = entry(target, ld, i, 0);
        for (let j = left; j < right; j++) set(to, j, get(from, j * columnStep));
      }
    }
  }
}

export function scale(n: i32, factor: f64, x: usize): void {
  const factors = f64x2.splat(factor);
  for (; n >= 2; n -= 2, x += 16) v128.store(x, f64x2.mul(v128.load(x), factors));
  if (n) store<f64>(x, load<f64>(x) * factor);
}

export function largestMagnitude(n: i32, x: usize): f64 {
  let even = f64x2.splat(0);
  let odd = even;
  for (; n >= 4; n -= 4, x += 32) {
    even = f64x2.pmax(even, f64x2.abs(v128.load(x)));
    odd = f64x2.pmax(odd, f64x2.abs(v128.load(x, 16)));
  }
  for (; n > 0; n--, x += 8) even = f64x2.pmax(even, f64x2.abs(v128.load_splat<f64>(x)));
  even = f64x2.pmax(even, odd);
  return max(f64x2.extract_lane(even, 0), f64x2.extract_lane(even, 1));
}

export function indexOfLargest(n: i32, x: usize): i32 {
  const largest = largestMagnitude(n, x);
  let i = 0;
  while (i < n - 1 && abs(get(x, i)) !== largest) i++;
  return i;
}

/** Exchanges n values that lie `step` apart. */
export function swap(n: i32, x: usize, y: usize, step: i32): void {
  for (; n > 0; n--, x = at(x, step), y = at(y, step)) {
    const kept = load<f64>(x);
    store<f64>(x, load<f64>(y));
    store<f64>(y, kept);
  }
}

/** The power of two at or below a magnitude, and 1 for zero. Dividing by it rounds nothing. */
export function unitOf(magnitude: f64): f64 {
  if (magnitude === 0) return 1;
  return reinterpret<f64>(reinterpret<u64>(max(magnitude, f64.MIN_NORMAL_VALUE)) & 0x7ff0000000000000);
}

/** Divides x by the unit of its largest value, so that squares neither overflow nor vanish, and returns that unit. */
export function normalize(n: i32, x: usize): f64 {
  const unit = unitOf(largestMagnitude(n, x));
  scale(n, 1 / unit, x);
  return unit;
}

/** (x, y) becomes (c x + s y, c y − s x). */
export function rotate(n: i32, c: f64, s: f64, x: usize, y: usize): void {
  for (let i = 0; i < n; i++) {
    const first = get(x, i);
    const second = get(y, i);
    set(x, i, c * first + s * second);
    set(y, i, c * second - s * first);
  }
}

/** Writes the indices of the values in ascending order. The callers' values come in a few sorted runs. */
export function sortIndices(n: i32, values: usize, order: usize): void {
  for (let i = 0; i < n; i++) {
    const value = get(values, i);
    let j = i;
    for (; j > 0 && get(values, getIndex(order, j - 1)) > value; j--) setIndex(order, j, getIndex(order, j - 1));
    setIndex(order, j, i);
  }
}

/** target = factor × source, for an even n. The target may be the source, or lie wholly before it. */
export function scaleInto(n: i32, factor: f64, source: usize, target: usize): void {
  for (let i = 0; i < n; i += 2) v128.store(at(target, i), f64x2.mul(v128.load(at(source, i)), f64x2.splat(factor)));
}
