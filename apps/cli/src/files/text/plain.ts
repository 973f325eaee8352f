// Most of a long table is rows of plain numbers. These are read in place, since a string for each cell costs more than all the rest.
import type { Delimiter } from "./cells";
import { scanNumber } from "./digits";
import type { Decimal } from "./numbers";

const [QUOTE, NEWLINE, SPACE, HASH, PERCENT] = Buffer.from('"\n #%');
const MARKS = { point: ".".charCodeAt(0), comma: ",".charCodeAt(0) };
const NO_MARK = -1;
const SKIPPED = -1;
const BLANK = -2;

export class PlainRows {
  readonly #delimiter: number;
  readonly #columns: number;
  /** For each cell of a row, its place among the numbers, or SKIPPED or BLANK. */
  readonly #places: Int32Array;
  #bytes = Buffer.alloc(0);
  #values = new Float64Array(0);

  constructor(delimiter: Delimiter, width: number, numeric: readonly number[], blank: readonly number[]) {
    this.#delimiter = delimiter.charCodeAt(0);
    this.#columns = numeric.length;
    this.#places = new Int32Array(width).fill(SKIPPED);
    for (const j of blank) this.#places[j] = BLANK;
    for (const [k, j] of numeric.entries()) this.#places[j] = k;
  }

  /** Reads the plain rows that `text` starts with. The last is left in `rest`, to be checked as a table's last row. */
  read(text: string, decimal: Decimal | undefined): { rows: number; values: Float64Array; rest: string } {
    if (this.#bytes.length < text.length) {
      this.#bytes = Buffer.alloc(2 * text.length);
      // A number with its delimiter takes at least two bytes.
      this.#values = new Float64Array(text.length + this.#columns);
    }
    // With one byte for each character, a position among the bytes is one in the text.
    const bytes = this.#bytes.subarray(0, this.#bytes.write(text.replace(/[\u0100-\uffff]/g, "?"), "latin1"));
    const mark = decimal ? MARKS[decimal] : NO_MARK;
    let [rows, last, next] = [0, 0, 0];
    while (next < bytes.length) {
      const end = this.#readRow(bytes, next, mark, rows * this.#columns);
      if (end < 0) break;
      [rows, last, next] = [rows + 1, next, end];
    }
    rows = Math.max(rows - 1, 0);
    return { rows, values: this.#values.slice(0, rows * this.#columns), rest: text.slice(last) };
  }

  /** Gives the start of the next row, or -1 if anything in this one is unusual. */
  #readRow(bytes: Buffer, start: number, mark: number, offset: number): number {
    const [delimiter, places, values] = [this.#delimiter, this.#places, this.#values];
    const bareMark = mark === delimiter ? NO_MARK : mark;
    let at = start;
    for (let j = 0; j < places.length; j++) {
      if (j > 0 && bytes[at++] !== delimiter) return -1;
      const isQuoted = bytes[at] === QUOTE;
      if (isQuoted) at++;
      if (places[j] !== BLANK) while (bytes[at] === SPACE) at++;
      if (places[j] >= 0) at = scanNumber(bytes, at, isQuoted ? mark : bareMark, values, offset + places[j]);
      else if (places[j] === SKIPPED) at = skipText(bytes, at, isQuoted ? QUOTE : delimiter, j === 0);
      if (at < 0 || (isQuoted && bytes[at++] !== QUOTE)) return -1;
    }
    while (bytes[at] === delimiter) at++;
    return bytes[at] === NEWLINE ? at + 1 : -1;
  }
}

function skipText(bytes: Buffer, start: number, end: number, mayBeComment: boolean): number {
  for (let at = start; ; at++) {
    const code = bytes[at];
    if (code === end || code === NEWLINE) return at;
    if (mayBeComment && (code === HASH || code === PERCENT)) return -1;
  }
}
