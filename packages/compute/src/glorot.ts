import { type Matrix, type Random, tabulate } from "@sparsetune/linalg";

/** Glorot's uniform weights times `gain`, rounded so that training in float32 starts from exactly these. */
export function glorot(random: Random, rows: number, columns: number, gain: number): Matrix {
  const limit = gain * Math.sqrt(6 / (rows + columns));
  return tabulate(rows, columns, () => Math.fround(limit * (2 * random.uniform() - 1)));
}
