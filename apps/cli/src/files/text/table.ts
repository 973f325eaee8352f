// Reads delimited text as a stream, so that memory grows with the numbers and not with their digits.
import { note } from "../../terminal/print";
import { countOf, quote } from "../../terminal/text";
import type { NumericArray } from "../array";
import { type Choice, chooseColumns, unnamed } from "../columns";
import type { Input } from "../input";
import { readBlocks } from "./blocks";
import { type Delimiter, isFilled, splitCells } from "./cells";
import { findLayout, type Layout } from "./layout";
import { type Decimal, isNumber } from "./numbers";
import { RowReader, type RowRequest } from "./rows";

export interface TextOptions {
  readonly delimiter?: "," | ";" | "|" | "tab" | "space";
  readonly decimal?: Decimal;
  readonly encoding?: string;
}

export interface TableRequest extends Choice, RowRequest {
  /** Whether one column would make sense. */
  readonly mayBeVector?: boolean;
}

export interface Table extends NumericArray {
  readonly names: readonly string[];
  /** The cells of each column that was copied as text, those of incomplete rows included. */
  readonly copied: readonly (readonly string[])[];
  /** The places of the rows that were left out, among all rows of data. */
  readonly incomplete: readonly number[];
}

/** A quoted cell that runs on for longer than this has lost its closing mark. */
const MOST_QUOTED = 2 ** 20;

const misquoted = (row: number): Error => new Error(`row ${row} has a quotation mark that is not closed`);

export async function readText(input: Input, request: TableRequest, options: TextOptions): Promise<Table> {
  let table: { reader: RowReader; delimiter: Delimiter } | undefined;
  let unclosed = "";
  for await (const block of readBlocks(input, { encoding: expectEncoding(options.encoding) })) {
    table ??= startTable(block, request, options);
    const split = splitCells(table.reader.addPlain(unclosed + block), table.delimiter);
    if (split.misquoted !== undefined) throw misquoted(table.reader.rowsRead + split.misquoted + 1);
    table.reader.add(split.rows);
    unclosed = split.rest;
    if (unclosed.length > MOST_QUOTED) break;
  }
  if (!table) throw new Error("it is empty");
  if (unclosed !== "") throw misquoted(table.reader.rowsRead + 1);
  return table.reader.finish();
}

function expectEncoding(label = "utf-8"): string {
  // It throws for a label that it does not know.
  return new TextDecoder(label).encoding;
}

function startTable(
  sample: string,
  request: TableRequest,
  options: TextOptions,
): { reader: RowReader; delimiter: Delimiter } {
  const layout = layoutOf(sample, request, options);
  if (layout.body.length === 0) {
    const { rows, rest } = splitCells(sample, layout.delimiter);
    if (rest !== "") throw misquoted(rows.length + 1);
  }
  const names = namesOf(layout);
  if (
    layout.header &&
    names[0] === undefined &&
    layout.body.some(([label]) => /\d[.,]\d/.test(label) && isNumber(label))
  ) {
    note("The first column has no name, so it is taken to hold row labels. If it is data, give it a name.");
  }
  if (!request.isArray) expectUsableNames(layout);
  if (request.isArray && layout.header?.every((name) => /^\d+$/.test(name))) {
    note("The first row counts 0, 1, 2 and so on, so it is taken as a header. If it is data, put names above it.");
  }
  if (layout.unitsRow) note(`Row ${layout.unitsRow} holds no numbers, so it is taken to give units.`);
  const columns = request.isArray
    ? { numeric: names.flatMap((name, j) => (name === undefined ? [] : j)), copied: [] }
    : chooseColumns(names, request);
  return { reader: new RowReader(layout, names, columns, request, options.decimal), delimiter: layout.delimiter };
}

function layoutOf(sample: string, { wanted, mayBeVector }: TableRequest, options: TextOptions): Layout {
  const given = options.delimiter === "tab" ? "\t" : options.delimiter === "space" ? " " : options.delimiter;
  const layout = findLayout(sample, wanted, given);
  if (
    given ||
    !mayBeVector ||
    layout.delimiter !== "," ||
    layout.width !== 2 ||
    layout.header ||
    options.decimal === "point"
  )
    return layout;
  // Lines such as 12,5 are two columns, or one with decimal commas.
  const lines = layout.body.map((row) => row.join());
  if (lines.length < 2 || !lines.every((line) => !line.includes(".") && isNumber(line, "comma"))) return layout;
  const isOneColumn = options.decimal === "comma" || lines.some((line) => /^-0,|,0\d/.test(line));
  if (isOneColumn) return findLayout(sample, wanted, ";");
  throw new Error(
    `${quote(lines.find((line) => line.includes(",")) ?? "")} may be two numbers, or one with a decimal comma. ` +
      "Say which mark is the decimal one: --decimal point, or --decimal comma",
  );
}

function expectUsableNames({ header, width, delimiter, body }: Layout): void {
  if (!header) return;
  const garbled = header.find((name) => name.includes("\uFFFD"));
  if (garbled) {
    throw new Error(
      `the name ${quote(garbled)} is not in UTF-8. Save the file as CSV UTF-8, ` +
        "or name its encoding, as in --encoding windows-1252",
    );
  }
  const cells = body.reduce((most, row) => Math.max(most, row.length), 0);
  if (header.length < width || (delimiter === " " && cells > 0 && cells < width)) {
    throw new Error(
      `its header has ${countOf(header.length, "name")}, but its rows have ${countOf(cells, "cell")}. ` +
        "Name every column, and put quotation marks around any name or number that holds the delimiter",
    );
  }
}

/** An empty column with no name gets none, and nor do the row labels that pandas and R put first. */
function namesOf({ header, width, body }: Layout): (string | undefined)[] {
  return Array.from({ length: width }, (_, j) => {
    const name = header?.[j] ?? "";
    if (header && j === 0 && width > 1 && (name === "" || name === "Unnamed: 0")) return undefined;
    return name || (body.some((row) => isFilled(row[j])) ? unnamed(j) : undefined);
  });
}
