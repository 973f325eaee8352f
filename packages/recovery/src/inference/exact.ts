import type { Matrix } from "@sparsetune/linalg";
import { type Projection, readByColumns } from "./by-columns";
import { readByRows } from "./by-rows";
import { DenseDictionary, type Dictionary } from "./dictionary";
import type { Gaussians, Likelihood, Reading } from "./messages";

/** The most multiplications in an iteration with every coefficient free, and in one with only some. */
const MOST_WORK = { whole: 8e9, part: 3e10 };
/** The most values in the rows of AᵀA that one iteration holds. */
const MOST_GRAM_VALUES = 2 ** 24;

/**
 * The likelihood with a variance for each site. Only the *free* coefficients, those whose sites have a variance
 * above zero, enter a factorisation. The others still get their exact cavities, so they can come back.
 */
export class ExactLikelihood implements Likelihood, Projection {
  readonly isPooled = false;
  readonly size: number;
  readonly channels: number;
  readonly count: number;
  readonly ratio: number;
  readonly mostFree: number;
  readonly projected: Matrix;

  constructor(
    readonly dictionary: Dictionary,
    readonly y: Matrix,
  ) {
    const { rows, size, parts } = dictionary;
    const columns = size * parts;
    this.size = size;
    this.channels = y.rows * parts;
    this.count = y.data.length;
    this.ratio = rows / columns;
    this.projected = dictionary.project(y);
    const isSmall = dictionary.isCheap && fitsWhole(rows, columns);
    this.mostFree = isSmall
      ? size
      : Math.min(size - 1, Math.sqrt(MOST_WORK.part / columns) / parts, MOST_GRAM_VALUES / columns / parts);
  }

  read(sites: Gaussians, noise: number): Reading | undefined {
    const { dictionary } = this;
    const free = freeColumns(dictionary, sites);
    return prefersRows(dictionary, free)
      ? readByRows(dictionary, this.y, sites, noise)
      : readByColumns(this, free, sites, noise);
  }
}

/** Whether an iteration can afford to have every coefficient free. */
export function fitsWhole(rows: number, columns: number): boolean {
  return Math.min(rows, columns) ** 2 * columns <= MOST_WORK.whole;
}

export function freeColumns(dictionary: Dictionary, { variance }: Gaussians): number[] {
  const free: number[] = [];
  for (let j = 0; j < variance.length; j++) if (variance[j] > 0) free.push(j);
  return dictionary.columnsOf(free);
}

/** Whether the M × M form takes fewer operations than the one whose order is the number of free columns. */
export function prefersRows(dictionary: Dictionary, free: readonly number[]): dictionary is DenseDictionary {
  return dictionary instanceof DenseDictionary && free.length > 1.5 * dictionary.rows;
}
