// Finds the table in a sample of a file: its delimiter, its width, its names and its first row of data.
import { looseName } from "../columns";
import { clean, DELIMITERS, type Delimiter, isComment, isFilled, type Row, splitCells } from "./cells";
import { isNumber, isText } from "./numbers";

export interface Layout {
  readonly delimiter: Delimiter;
  /** The cells in a row, less any empty ones at its end. */
  readonly width: number;
  readonly header?: Row;
  /** The number of rows above the data. */
  readonly start: number;
  /** The sample's rows of data. */
  readonly body: readonly Row[];
}

const SAMPLE = { rows: 200, cells: 50_000 };

/** `wanted` are names that the header is expected to hold. */
export function findLayout(text: string, wanted: readonly string[], given?: Delimiter): Layout {
  const names = new Set(wanted.map(looseName));
  const layouts = (given ? [given] : DELIMITERS).map((delimiter) => layoutWith(text, delimiter, names));
  // Of equals, the first is kept. A single column may hold commas, but no semicolons.
  const [best] = layouts
    .filter(({ width }) => width > 1)
    .map((layout) => ({ layout, merit: meritOf(layout) }))
    .sort((a, b) => b.merit - a.merit);
  const single = layouts[0];
  const isTitled = single.header !== undefined && !best?.layout.header;
  return !best || (isTitled && isAllNumbers(single)) ? single : best.layout;
}

const isAllNumbers = ({ body }: Layout): boolean => body.length > 0 && !body.some((row) => row.some(isText));

/** Best is a cut that leaves only numbers, then one that fits a header, then one that puts most digits in numbers. */
function meritOf(layout: Layout): number {
  const numbers = layout.body.flatMap((row) => row.filter((cell) => isNumber(cell)));
  const digits = numbers.join("").replace(/\D/g, "").length;
  return (isAllNumbers(layout) ? 4 : 0) + (layout.header && digits > 0 ? 2 : 0) + digits / (digits + 1);
}

function layoutWith(text: string, delimiter: Delimiter, wanted: ReadonlySet<string>): Layout {
  const rows = sampleOf(splitCells(text, delimiter).rows);
  const written = rows.filter((row) => row.some(isFilled) && !isComment(row, 0));
  const numbered = written.filter((row) => row.some((cell) => isNumber(cell)));
  // Titles are at the top, so the lower half shows what a row of data is like.
  const lower = (numbered.length > 0 ? numbered : written).slice(numbered.length >> 1);
  const length = median(lower.map((row) => row.length));
  const typical = lower.filter((row) => row.length === length);
  const filled = median(typical.map((row) => row.filter(isFilled).length));
  const numeric = Array.from({ length }, (_, j) => j).filter(
    (j) => 2 * typical.filter((row) => isNumber(row[j])).length >= typical.length,
  );

  const isData = (row: Row): boolean => {
    if (!row.some(isFilled) || isComment(row, length) || numeric.length === 0) return false;
    const numbers = numeric.filter((j) => isNumber(row[j])).length;
    if (numeric.some((j) => isText(row[j]))) return 2 * numbers > numeric.length;
    return numbers > 0 ? !(isText(row[0]) && row.length < length) : row.length === length && !isText(row[0]);
  };
  const firstData = rows.findIndex(isData);
  const top = firstData < 0 ? rows : rows.slice(0, firstData + 1);
  const candidates = top.map((row, index) => {
    const names = asNames(row, length, typical);
    const fits = 2 * names.filter(isFilled).length > filled && (names.length > 1 || length === 1);
    const matches = names.filter((name) => wanted.has(looseName(name))).length;
    return { names, index, matches, isLikely: fits && (index !== firstData || isNumericHeader(row, typical)) };
  });
  const header = candidates
    .filter(({ isLikely, matches, names }) => isLikely || (matches > 0 && names.length === length))
    .sort((a, b) => b.matches - a.matches || textsIn(b.names) - textsIn(a.names) || b.index - a.index)
    .at(0);

  // Below the header, only a row with no number at all, such as one of units, is not data.
  const isBelow = (row: Row, index: number): boolean =>
    header?.matches
      ? index > header.index && (isData(row) || numeric.some((j) => isNumber(row[j])) || numeric.length === 0)
      : index > (header?.index ?? -1) && (isData(row) || numeric.length === 0);
  const below = rows.findIndex(isBelow);
  const start = below < 0 ? rows.length : below;
  const body = rows.slice(start).filter((row) => row.some(isFilled) && !isComment(row, length));
  const reach = (row: Row): number => row.findLastIndex(isFilled) + 1;
  const reaches = body.filter((row) => row.length === length).map(reach);
  const width = header ? Math.max(reach(header.names), ...reaches) : Math.max(0, ...reaches);
  return { delimiter, width: length > 1 ? width : 1, header: header?.names, start, body };
}

function sampleOf(rows: readonly Row[]): Row[] {
  let [written, cells] = [0, 0];
  const end = rows.findIndex((row) => {
    if (row.some(isFilled) && !isComment(row, 0)) [written, cells] = [written + 1, cells + row.length];
    return written > SAMPLE.rows || (cells > SAMPLE.cells && written > 10);
  });
  return rows.slice(0, end < 0 ? undefined : end);
}

/** NumPy writes "# " before its header, and R's write.table no name above its row labels. */
function asNames(row: Row, length: number, typical: readonly Row[]): string[] {
  const names = row.map((cell) => clean(cell));
  if (/^[#%]$/.test(names[0]) && names.length !== length) names.shift();
  else if (names.length > 0) names[0] = names[0].replace(/^#\s+/, "");
  const areLabels = typical.every(([label]) => label.startsWith('"') || isText(label));
  return names.length === length - 1 && names.length > 1 && areLabels ? ["", ...names] : names;
}

/** The 0, 1, 2 that pandas writes above an array. */
function isNumericHeader(row: Row, typical: readonly Row[]): boolean {
  const counts = (isFilled(row[0]) ? row : row.slice(1)).map((cell) => clean(cell));
  const areWhole = typical.every((cells) => cells.every((cell) => !/\d[.,]\d/.test(cell)));
  return counts.every((cell, j) => cell === String(j)) && (!isFilled(row[0]) || (counts.length > 1 && !areWhole));
}

const textsIn = (names: Row): number => names.filter(isText).length;

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;
