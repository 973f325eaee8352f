import Papa from "papaparse";
import type { NumericArray } from "../files/array";

export const TABLE_DELIMITERS = { ".csv": ",", ".tsv": "\t" };

export type Cell = string | number | boolean | null;

/** Text that a spreadsheet would run as a formula. A signed number is harmless. */
const FORMULA = /^(?![-+][\d.]+$)\s*[-+=@]|^[\t\r]/;

export function toTable(rows: readonly (readonly Cell[])[], delimiter: string): string {
  // Quoted, text stays one cell even where a spreadsheet expects another delimiter.
  const quotes = (cell: Cell): boolean => typeof cell === "string" && /[;,\t]/.test(cell);
  return `${Papa.unparse(rows as Cell[][], { delimiter, newline: "\n", escapeFormulae: FORMULA, quotes })}\n`;
}

/** Bare numbers, with complex ones as NumPy and MATLAB read them: 1+2j. */
export function toDelimited({ re, im }: NumericArray, delimiter: string): Buffer {
  const cell = (at: number): string =>
    im ? `${re.data[at]}${im.data[at] < 0 ? "" : "+"}${im.data[at]}j` : `${re.data[at]}`;
  // In pieces, since the whole may be longer than a string can be.
  const pieces: Buffer[] = [];
  for (let at = 0; at < re.data.length; ) {
    let text = "";
    for (; at < re.data.length && text.length < 2 ** 16; at++) {
      text += cell(at) + ((at + 1) % re.columns === 0 ? "\n" : delimiter);
    }
    pieces.push(Buffer.from(text));
  }
  return Buffer.concat(pieces);
}
