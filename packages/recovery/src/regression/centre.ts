import { type Matrix, row, rowRange, type Scratch, withScratch } from "@sparsetune/linalg";

/** A column that varies by less than this share of its size is constant, but for rounding. */
const ROUNDING = 1e-15;
/** Rows are taken in blocks of about this many values, which stay in the cache. */
const BLOCK_VALUES = 2 ** 15;

/** Takes `count` rows from row `first` on, at an address. */
type Visit = (address: number, first: number, count: number) => void;

/** A matrix's centred columns, each over its range, in M − 1 rows that are worked out on demand. */
export interface Centred {
  readonly rows: number;
  readonly columns: number;
  readonly centres: Float64Array;
  readonly ranges: Float64Array;
  /** Goes through the rows, `stride` values apart. What lies between them is undefined. */
  eachBlock(scratch: Scratch, stride: number, visit: Visit): void;
}

/**
 * Centred columns span only M − 1 dimensions, and the one left over would pass for a measurement without noise.
 * So a Householder reflection turns it into the first row, which is dropped.
 */
export function centre(x: Matrix): Centred {
  const { rows, columns } = x;
  // Offsets from the first row lose nothing to a large mean.
  const [origins, rest] = [row(x, 0), rowRange(x, 1, rows)];
  const [shifts, ranges] = withScratch({ multiplications: 0 }, (scratch) => {
    const [from, sums, largest] = [
      scratch.put(origins),
      scratch.allocateZeros(columns + 1),
      scratch.allocateZeros(columns + 1),
    ];
    inBlocks(scratch, rest, (block, _, count) =>
      scratch.kernels.measureOffsets(count, columns, block, from, 1 / rows, sums, largest),
    );
    return [scratch.take(sums, columns), scratch.take(largest, columns)];
  });
  const gains = ranges.map((range, j) => (range > ROUNDING * Math.abs(origins[j]) ? 1 / range : 0));
  const reflected = shifts.map((shift) => shift - shift / (Math.sqrt(rows) + 1));
  return {
    rows: rows - 1,
    columns,
    ranges,
    centres: shifts.map((shift, j) => origins[j] + shift),
    eachBlock(scratch, stride, visit) {
      const [from, by, times] = [origins, reflected, gains].map((values) => scratch.put(values));
      const centred = scratch.allocate(heightOf(rest) * stride + 1);
      inBlocks(scratch, rest, (block, first, count) => {
        scratch.kernels.shiftColumns(count, columns, block, from, by, times, centred, stride);
        visit(centred, first, count);
      });
    },
  };
}

function heightOf({ rows, columns }: Matrix): number {
  return Math.min(rows, Math.max(256, Math.floor(BLOCK_VALUES / columns)));
}

function inBlocks(scratch: Scratch, matrix: Matrix, visit: Visit): void {
  const height = heightOf(matrix);
  const block = scratch.allocate(height * matrix.columns + 1);
  for (let first = 0; first < matrix.rows; first += height) {
    const { rows, data } = rowRange(matrix, first, first + height);
    scratch.values.set(data, block / 8);
    visit(block, first, rows);
  }
}
