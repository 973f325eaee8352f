import Papa from "papaparse";

/** " " stands for any run of spaces and tabs. */
export const DELIMITERS = ["\t", ";", "|", ",", " "] as const;
export type Delimiter = (typeof DELIMITERS)[number];

export type Row = readonly string[];

export interface Split {
  readonly rows: Row[];
  /** The text from a quotation mark that has not been closed yet. */
  readonly rest: string;
  /** The first row with a quotation mark that ends too early, and so has swallowed other lines. */
  readonly misquoted?: number;
}

/** Cuts whole lines into cells. */
export function splitCells(text: string, delimiter: Delimiter): Split {
  if (delimiter === " ") {
    const lines = text.slice(0, -1).split("\n");
    return { rows: lines.map((line) => line.match(/"[^"]*"(?![^ \t])|[^ \t]+/g) ?? []), rest: "" };
  }
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, true);
  const misquoted = errors.find(({ row = 0 }) => data[row]?.some((cell) => cell.includes("\n")))?.row;
  return { rows: data, rest: text.slice(meta.cursor), misquoted };
}

/** A cell's text. Papa Parse leaves the quotation marks on one that starts with a space. */
export function clean(cell = ""): string {
  const text = cell.trim();
  return text.length > 1 && text.startsWith('"') && text.endsWith('"') ? text.slice(1, -1).trim() : text;
}

export function isFilled(cell: string | undefined): boolean {
  return clean(cell) !== "";
}

/** A row's length, less its empty cells at the end. */
export function reachOf(row: Row): number {
  return row.findLastIndex(isFilled) + 1;
}

/** A spreadsheet's errors, such as #N/A, and labels, such as #12, start a row of the usual width with no space. */
export function isComment(row: Row, width: number): boolean {
  return /^\s*[#%]/.test(row[0] ?? "") && (/^\s*[#%]+(\s|$)/.test(row[0]) || row.length < width);
}
