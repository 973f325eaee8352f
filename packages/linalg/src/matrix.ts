/** A dense matrix, stored row by row. It is a plain record, so it can be sent to a worker as it is. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly data: Float64Array;
}

export function zeros(rows: number, columns: number): Matrix {
  return { rows, columns, data: new Float64Array(rows * columns) };
}

/** The matrix whose entry (i, j) is `entry(i, j)`, filled row by row. */
export function tabulate(rows: number, columns: number, entry: (i: number, j: number) => number): Matrix {
  const result = zeros(rows, columns);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) result.data[i * columns + j] = entry(i, j);
  }
  return result;
}

export function identity(order: number): Matrix {
  return tabulate(order, order, (i, j) => (i === j ? 1 : 0));
}

/** Row i, as a view of the matrix's own storage. */
export function row({ columns, data }: Matrix, i: number): Float64Array {
  return data.subarray(i * columns, (i + 1) * columns);
}

/** Rows `start` to `end` − 1, as a view of the matrix's own storage. */
export function rowRange({ rows, columns, data }: Matrix, start: number, end: number): Matrix {
  const last = Math.min(end, rows);
  return { rows: last - start, columns, data: data.subarray(start * columns, last * columns) };
}

/** A matrix with storage of its own, so that it neither shares changes nor takes a larger buffer to a worker. */
export function copyMatrix({ rows, columns, data }: Matrix): Matrix {
  return { rows, columns, data: data.slice() };
}

/** The parts one above the other. Each holds one row, or several if `columns` is given. */
export function stackRows(parts: readonly Float64Array[], columns = parts[0].length): Matrix {
  const data = new Float64Array(parts.reduce((sum, part) => sum + part.length, 0));
  let next = 0;
  for (const part of parts) {
    data.set(part, next);
    next += part.length;
  }
  return { rows: next / columns, columns, data };
}

/** The entries as nested arrays, which mathjs and JSON take. */
export function toArrays(matrix: Matrix): number[][] {
  return Array.from({ length: matrix.rows }, (_, i) => Array.from(row(matrix, i)));
}
