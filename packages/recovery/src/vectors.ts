import { dot } from "@sparsetune/linalg";

const [POOL_VALUES, LONGEST_POOLED] = [16_384, 1024];
let pool = new ArrayBuffer(0);
let used = POOL_VALUES;

/**
 * Zeros, for a value that the caller will never see. Short ones are cut from a shared buffer: a buffer of its own
 * costs ten times as much, and a fit makes hundreds.
 */
export function fresh(length: number): Float64Array {
  if (length > LONGEST_POOLED) return new Float64Array(length);
  if (used + length >= POOL_VALUES) {
    pool = new ArrayBuffer(8 * POOL_VALUES);
    used = 0;
  }
  used += length;
  return new Float64Array(pool, 8 * (used - length), length);
}

export function copyOf(values: Float64Array): Float64Array {
  const copy = fresh(values.length);
  copy.set(values);
  return copy;
}

export function sumOfSquares(values: Float64Array): number {
  return dot(values, values);
}

export function rootMeanSquare(values: Float64Array): number {
  const plain = sumOfSquares(values);
  if (plain > 1e-280 && plain < Infinity) return Math.sqrt(plain / values.length);
  // Relative to the largest value, so that no square overflows or vanishes.
  let largest = 0;
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]) > largest) largest = Math.abs(values[i]);
  if (largest === 0) return 0;
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += (values[i] / largest) ** 2;
  return largest * Math.sqrt(sum / values.length);
}

export function times(values: Float64Array, factor: number): Float64Array {
  const result = fresh(values.length);
  for (let i = 0; i < values.length; i++) result[i] = values[i] * factor;
  return result;
}

/** target += factor × values */
export function addTimes(target: Float64Array, factor: number, values: Float64Array): Float64Array {
  for (let i = 0; i < target.length; i++) target[i] += factor * values[i];
  return target;
}

/** target −= Σ factor(k) × vectors[k]. Four vectors share each pass over the target. */
export function subtractAll(
  target: Float64Array,
  vectors: readonly Float64Array[],
  factor: (k: number) => number,
): void {
  let k = 0;
  for (; k + 4 <= vectors.length; k += 4) {
    subtractFour(
      target,
      factor(k),
      vectors[k],
      factor(k + 1),
      vectors[k + 1],
      factor(k + 2),
      vectors[k + 2],
      factor(k + 3),
      vectors[k + 3],
    );
  }
  for (; k < vectors.length; k++) addTimes(target, -factor(k), vectors[k]);
}

function subtractFour(
  target: Float64Array,
  a: number,
  u: Float64Array,
  b: number,
  v: Float64Array,
  c: number,
  w: Float64Array,
  d: number,
  z: Float64Array,
): void {
  for (let i = 0; i < target.length; i++) target[i] -= a * u[i] + b * v[i] + (c * w[i] + d * z[i]);
}

/** The sum of squares down each column, for rows of `columns` values. */
export function columnSquares(values: Float64Array, columns: number): Float64Array {
  const sums = fresh(columns);
  let start = 0;
  for (; start + 2 * columns <= values.length; start += 2 * columns) {
    for (let j = 0, at = start; j < columns; j++, at++)
      sums[j] += values[at] * values[at] + values[at + columns] * values[at + columns];
  }
  for (let j = 0; start < values.length; j++, start++) sums[j] += values[start] * values[start];
  return sums;
}

/** Multiplies each column by its factor, for rows as long as `factors`. */
export function scaleColumns(values: Float64Array, factors: Float64Array, result = fresh(values.length)): Float64Array {
  for (let start = 0; start < values.length; start += factors.length) {
    for (let j = 0; j < factors.length; j++) result[start + j] = values[start + j] * factors[j];
  }
  return result;
}

export function unitVector(length: number, position: number): Float64Array {
  return new Float64Array(length).fill(1, position, position + 1);
}
