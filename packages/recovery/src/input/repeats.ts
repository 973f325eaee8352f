// Two measurements that agree to the last bit say that there is no noise. Nearly always they are one measurement
// that was copied, or a blank. With few rows to a column, a fit would believe them, and explain the noise with x.
import { dot, type Matrix, randomStream, row, stackRows } from "@sparsetune/linalg";

/** With more distinct rows than this for each column, the noise shows anyway, and repeats are real observations. */
const ROWS_PER_COLUMN = 2;

/** For each row, the first one that equals it, or −1 if it is all zeros. Undefined if there is nothing to drop. */
export function findRepeats(matrix: Matrix): number[] | undefined {
  const probe = new Float64Array(matrix.columns).map(randomStream(0, "repeats").normal);
  const firsts = new Map<number, number>([[0, -1]]);
  const originals: number[] = [];
  for (let i = 0; i < matrix.rows; i++) {
    const key = dot(row(matrix, i), probe);
    const first = firsts.get(key) ?? i;
    if (first === i) firsts.set(key, i);
    if (firsts.size > ROWS_PER_COLUMN * matrix.columns + 1) return undefined;
    const isRepeat =
      first !== i && row(matrix, i).every((value, j) => value === (matrix.data[first * matrix.columns + j] ?? 0));
    originals.push(isRepeat ? first : i);
  }
  return originals.some((first, i) => first !== i) ? originals : undefined;
}

/** The rows of a matrix of `columns` columns to keep for this y, or undefined for all. A complex row's parts stay together. */
export function distinctRows(
  originals: readonly number[],
  y: Matrix,
  columns: number,
  parts = 1,
): number[] | undefined {
  const snapshots = Array.from({ length: y.rows }, (_, l) => row(y, l));
  const count = originals.length;
  const isNew = (i: number): boolean =>
    originals[i] === i || snapshots.some((values) => values[i] !== (values[originals[i]] ?? 0));
  const kept = [...originals.keys()].filter((i) => isNew(i) || isNew((i + count / parts) % count));
  return kept.length < count && kept.length <= ROWS_PER_COLUMN * columns ? kept : undefined;
}

export function keepRows(matrix: Matrix, kept: readonly number[]): Matrix {
  return stackRows(
    kept.map((i) => row(matrix, i)),
    matrix.columns,
  );
}
