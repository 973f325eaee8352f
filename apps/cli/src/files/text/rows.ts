import { countOf, quote } from "../../terminal/text";
import { clean, isFilled, type Row, reachOf } from "./cells";
import { findDecimal } from "./decimal";
import type { Layout } from "./layout";
import { type Decimal, isMissing, isNumber, parseComplex, parseNumber } from "./numbers";
import { PlainRows } from "./plain";
import { isWritten } from "./shape";
import { RowStore } from "./store";
import type { Table } from "./table";

export interface RowRequest {
  /** All the columns, which may be complex, and whose names do not matter. */
  readonly isArray?: boolean;
  readonly skipIncomplete?: boolean;
  /** What a user can do about a cell that is missing or is text. `names` are its column's and those of its like. */
  readonly remedy?: (fault: "missing" | "text", names: readonly string[]) => string;
}

interface Columns {
  readonly numeric: readonly number[];
  readonly copied: readonly number[];
}

const TOTAL = /^(grand |sub)?(totals?|sum|summe|gesamt|average|mean):?$/i;

/** Turns rows of cells into numbers, and says where that fails. Rows are counted as a spreadsheet shows them. */
export class RowReader {
  rowsRead = 0;
  readonly #re: RowStore;
  #im: RowStore | undefined;
  #kept = 0;
  readonly #copied: string[][];
  readonly #incomplete: number[] = [];
  /** The columns that had neither a name nor a value in the sample. */
  readonly #blank: readonly number[];
  /** A row may leave out remarks at its end, but no column that holds numbers. */
  readonly #fewest: number;
  readonly #plain: PlainRows | undefined;
  #last: { row: Row; number: number } | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly names: readonly (string | undefined)[],
    private readonly columns: Columns,
    private readonly request: RowRequest,
    private decimal: Decimal | undefined,
  ) {
    this.#re = new RowStore(columns.numeric.length);
    this.#copied = columns.copied.map(() => []);
    this.#fewest = 1 + names.findLastIndex((_, j) => layout.body.some((row) => isNumber(row[j])));
    this.#blank = names.flatMap((name, j) => (name === undefined && !(j === 0 && layout.header) ? j : []));
    // Between spaces, a cell of text may also end at a tab.
    const isSimple = layout.delimiter !== " " || columns.numeric.length === layout.width;
    if (isSimple && columns.copied.length === 0) {
      this.#plain = new PlainRows(layout.delimiter, layout.width, columns.numeric, this.#blank);
    }
  }

  /** Takes what it can from the start of some whole lines, and gives back the text that must be cut into cells. */
  addPlain(text: string): string {
    if (!this.#plain || this.rowsRead < this.layout.start) return text;
    const { rows, values, rest } = this.#plain.read(text, this.decimal);
    this.#re.put(this.#kept, values);
    this.#kept += rows;
    this.rowsRead += rows;
    return rest;
  }

  add(rows: readonly Row[]): void {
    const { start, width, delimiter } = this.layout;
    const { numeric, copied } = this.columns;
    const isData = (row: Row, number: number): boolean => number > start && isWritten(row, width);
    const first = this.rowsRead + 1;
    const places = [...rows.keys()].filter((i) => isData(rows[i], first + i));
    this.rowsRead += rows.length;
    this.decimal ??= findDecimal(
      places.map((i) => rows[i]),
      numeric,
      delimiter,
    );

    const decimal = this.decimal ?? "point";
    const re = new Float64Array(places.length * numeric.length);
    let im: Float64Array | undefined;
    let at = 0;
    for (const i of places) {
      const row = rows[i];
      this.#expectWidth(row, first + i);
      let isComplete = row.length >= this.#fewest;
      for (let k = 0; k < numeric.length; k++) {
        const cell = row[numeric[k]] ?? "";
        re[at + k] = parseNumber(cell, decimal);
        if (!Number.isNaN(re[at + k])) continue;
        const complex = this.request.isArray ? parseComplex(cell, decimal) : undefined;
        if (complex) {
          im ??= new Float64Array(re.length);
          [re[at + k], im[at + k]] = complex;
        } else if (this.request.skipIncomplete && isMissing(cell)) isComplete = false;
        else throw this.#cellError(cell, first + i, numeric[k]);
      }
      for (const [k, j] of copied.entries()) this.#copied[k].push(clean(row[j]));
      if (isComplete) at += numeric.length;
      else this.#incomplete.push(this.#kept + at / numeric.length + this.#incomplete.length);
      this.#last = { row, number: first + i };
    }
    this.#re.put(this.#kept, re.subarray(0, at));
    if (im) this.#im ??= new RowStore(numeric.length);
    if (im) this.#im?.put(this.#kept, im);
    this.#kept += at / numeric.length;
  }

  finish(): Table {
    if (!this.#last) throw new Error("it has no rows of numbers");
    this.#refuseTotal(this.#last.row, this.#last.number);
    if (this.#kept === 0) throw new Error("every row lacks a value. Is a whole column empty?");
    return {
      re: this.#re.toMatrix(this.#kept),
      im: this.#im?.toMatrix(this.#kept),
      names: this.columns.numeric.map((j) => this.names[j] as string),
      copied: this.#copied,
      incomplete: this.#incomplete,
    };
  }

  /** A row with too many cells, or too few, would put values in the wrong columns. */
  #expectWidth(row: Row, number: number): void {
    const { width } = this.layout;
    const isLong = row.length > width && row.slice(width).some(isFilled);
    if (isLong || (row.length < this.#fewest && !this.request.skipIncomplete)) {
      const cells = countOf(reachOf(row), "cell");
      const cause = isLong
        ? "Put quotation marks around text that holds the delimiter"
        : "Complete the row, with NA for a missing value, or remove it";
      throw new Error(`row ${number} has ${cells}, and the table has ${countOf(width, "column")}. ${cause}`);
    }
    const stray = this.#blank.find((j) => isFilled(row[j]));
    if (stray !== undefined) throw new Error(`row ${number} has a value in column ${stray + 1}, which is empty above`);
  }

  /** With its label in a column that is not read, a row of totals would pass for an observation. */
  #refuseTotal(row: Row, number: number): void {
    const j = row.findIndex((cell) => TOTAL.test(clean(cell)));
    if (j < 0 || this.layout.body.slice(0, -1).some((other) => TOTAL.test(clean(other[j])))) return;
    throw new Error(`row ${number} is labelled ${quote(clean(row[j]))}, so it is not an observation. Remove it`);
  }

  #cellError(cell: string, row: number, j: number): Error {
    const name = this.names[j] as string;
    const place = `row ${row}, column ${j + 1}${this.layout.header ? ` (${quote(name)})` : ""}`;
    const text = clean(cell);
    if (isNumber(text) && !parseComplex(text, "point")) {
      return new Error(
        `${place} holds ${quote(text)}, but the decimal mark is a ${this.decimal}. Use one mark throughout`,
      );
    }
    const fault = isMissing(text) ? "missing" : "text";
    const found = fault === "text" ? `holds ${quote(text)}, which is not a finite number` : "has no value";
    const holdsText = (k: number): boolean => this.layout.body.every((cells) => !isNumber(cells[k]));
    const others = this.columns.numeric.filter((k) => k !== j && holdsText(k));
    const names = [name, ...others.map((k) => this.names[k] as string)];
    const remedy = this.request.remedy?.(fault, names) ?? "Put a number there, or remove its row or column";
    return new Error(`${place} ${found}${fault === "missing" && text ? ` (${quote(text)})` : ""}. ${remedy}`);
  }
}
