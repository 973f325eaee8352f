import type { Matrix } from "@sparsetune/linalg";
import { expectToFit } from "../limits";

/** Rows whose number is not known until the end. They are kept in blocks, so each is copied only once. */
export class RowStore {
  readonly #columns: number;
  readonly #blocks: { first: number; values: Float64Array }[] = [];

  constructor(columns: number) {
    this.#columns = columns;
  }

  /** Rows that are never put are zeros. */
  put(firstRow: number, values: Float64Array): void {
    const first = firstRow * this.#columns;
    expectToFit(first + values.length, "it");
    this.#blocks.push({ first, values });
  }

  toMatrix(rows: number): Matrix {
    const data = new Float64Array(rows * this.#columns);
    for (const { first, values } of this.#blocks.splice(0)) data.set(values, first);
    return { rows, columns: this.#columns, data };
  }
}
