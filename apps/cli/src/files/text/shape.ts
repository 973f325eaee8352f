// What a file's rows of data are like, judged from a sample.
import { isComment, isFilled, type Row } from "./cells";
import { isNumber, isText } from "./numbers";

export interface Shape {
  /** The cells in a row, and how many of them are filled. */
  readonly length: number;
  readonly filled: number;
  /** Rows of that length. */
  readonly typical: readonly Row[];
  /** The columns that mostly hold numbers. */
  readonly numeric: readonly number[];
}

const SAMPLE = { fewestRows: 10, mostRows: 200, cells: 5000 };

export function isWritten(row: Row, length = 0): boolean {
  return row.some(isFilled) && !isComment(row, length);
}

export function sampleOf(rows: readonly Row[]): Row[] {
  let [written, cells] = [0, 0];
  const end = rows.findIndex((row) => {
    if (isWritten(row)) [written, cells] = [written + 1, cells + row.length];
    return written > SAMPLE.mostRows || (cells > SAMPLE.cells && written > SAMPLE.fewestRows);
  });
  return rows.slice(0, end < 0 ? undefined : end);
}

export function shapeOf(sample: readonly Row[]): Shape {
  const written = sample.filter((row) => isWritten(row));
  const numbered = written.filter((row) => row.some((cell) => isNumber(cell)));
  // Titles are at the top, so the lower rows are the ones to go by.
  const lower = (numbered.length > 0 ? numbered : written).slice(-Math.max(5, numbered.length >> 1));
  const length = median(lower.map((row) => row.length));
  const typical = lower.filter((row) => row.length === length);
  const isNumeric = (j: number): boolean => 2 * typical.filter((row) => isNumber(row[j])).length >= typical.length;
  return {
    length,
    filled: median(typical.map((row) => row.filter(isFilled).length)),
    typical,
    numeric: Array.from({ length }, (_, j) => j).filter(isNumeric),
  };
}

/** A row of data may lack values or have a few bad ones, which are errors to report and no reason to skip it. */
export function looksLikeData(row: Row, { length, numeric }: Shape): boolean {
  if (!isWritten(row, length) || numeric.length === 0) return false;
  const numbers = numeric.filter((j) => isNumberLike(row[j])).length;
  if (numeric.some((j) => isText(row[j]))) return 2 * numbers > numeric.length;
  const [isWhole, isLabelled] = [row.length >= length, isText(row[0])];
  return numbers > 0 ? isWhole || !isLabelled : isWhole && !isLabelled;
}

/** One word among no numbers could as well be a bad value. */
export function looksLikeUnits(row: Row, { numeric }: Shape): boolean {
  return numeric.length > 1 && numeric.some((j) => isText(row[j])) && !numeric.some((j) => isNumberLike(row[j]));
}

/** Also (1.5), $3 and <0.01, which are not read, but are not names either. */
const isNumberLike = (cell = ""): boolean => isNumber(cell) || (/\p{Nd}/u.test(cell) && !/\p{L}/u.test(cell));

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
