import { expectToFit, type Matrix, multiply, padded, tabulate } from "@sparsetune/linalg";
import type { Layout } from "../backend/layout";

/** The addresses that assembly/posterior.ts works with. All hold float64, whatever the engine's precision. */
export interface PosteriorData {
  readonly matrix: number;
  /** AᵀA for the N × N form, or Aᵀ for the M × M form, padded with zeros to whole tiles. */
  readonly prepared: number;
  readonly scratch: number;
}

/** Whether factoring an M × M matrix, and solving for all N columns, takes fewer operations than N × N. */
export function prefersRowForm({ rows: m, columns: n }: Matrix): boolean {
  return 6 * m * m * n + m ** 3 < 2 * n ** 3;
}

export function storePosteriorData(layout: Layout, a: Matrix, rowForm: boolean): PosteriorData {
  const { rows, columns } = a;
  const [m, n] = [padded(rows), padded(columns)];
  const scratchBytes = 8 * (rowForm ? m * m + m * n + 4 * n : 2 * n * n + 4 * n + m);
  expectToFit(1.5 * scratchBytes);
  let prepared: Matrix;
  if (rowForm) {
    prepared = tabulate(columns, m, (j, i) => (i < rows ? a.data[i * columns + j] : 0));
  } else {
    const gram = multiply(a, a, { transposeA: true });
    prepared = tabulate(n, n, (i, j) => (i < columns && j < columns ? gram.data[i * columns + j] : 0));
  }
  return {
    matrix: layout.store(a.data, "float64"),
    prepared: layout.store(prepared.data, "float64"),
    scratch: layout.reserve(scratchBytes),
  };
}
