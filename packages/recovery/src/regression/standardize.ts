import { type Matrix, zeros } from "@sparsetune/linalg";

/** A column that varies by less than this share of its size is constant, but for rounding. */
const ROUNDING = 1e-15;

export interface Standardized {
  readonly centres: Float64Array;
  /** The length of each centred column, or zero for a constant one. */
  readonly lengths: Float64Array;
  /** The centred columns at length 1, in M − 1 rows. */
  readonly matrix: Matrix;
}

/**
 * Centred columns span only M − 1 dimensions, and the one left over would pass for a measurement without noise.
 * So a Householder reflection turns it into the first row, which is dropped.
 */
export function standardize({ rows, columns, data }: Matrix): Standardized {
  // Offsets from the first row lose nothing to a large mean.
  const [shifts, ranges, lengths] = Array.from({ length: 3 }, () => new Float64Array(columns));
  for (let start = columns; start < data.length; start += columns) {
    for (let j = 0; j < columns; j++) {
      const offset = data[start + j] - data[j];
      shifts[j] += offset / rows;
      if (Math.abs(offset) > ranges[j]) ranges[j] = Math.abs(offset);
    }
  }
  const gains = ranges.map((range, j) => (range > ROUNDING * Math.abs(data[j]) ? 1 / range : 0));
  const reflected = shifts.map((shift) => shift - shift / (Math.sqrt(rows) + 1));
  const matrix = zeros(rows - 1, columns);
  const result = matrix.data;
  for (let start = 0; start < result.length; start += columns) {
    for (let j = 0; j < columns; j++) {
      const value = (data[start + columns + j] - data[j] - reflected[j]) * gains[j];
      result[start + j] = value;
      lengths[j] += value * value;
    }
  }
  const shrinks = lengths.map((energy) => (energy > 0 ? 1 / Math.sqrt(energy) : 0));
  for (let start = 0; start < result.length; start += columns) {
    for (let j = 0; j < columns; j++) result[start + j] *= shrinks[j];
  }
  return {
    matrix,
    centres: shifts.map((shift, j) => data[j] + shift),
    lengths: lengths.map((energy, j) => Math.sqrt(energy) * ranges[j]),
  };
}
