// Finds the table in the start of a file: its delimiter, its width, its names and its first row of data.
import { looseName } from "../columns";
import { DELIMITERS, type Delimiter, type Row, reachOf, splitCells } from "./cells";
import { findHeader } from "./header";
import { isNumber, isText } from "./numbers";
import { isWritten, looksLikeData, looksLikeUnits, sampleOf, shapeOf } from "./shape";

export interface Layout {
  readonly delimiter: Delimiter;
  /** The cells in a row, less any empty ones at its end. */
  readonly width: number;
  readonly header?: Row;
  /** The number of a row of units below the header. */
  readonly unitsRow?: number;
  /** The number of rows above the data. */
  readonly start: number;
  /** The sample's rows of data. */
  readonly body: readonly Row[];
}

/** `wanted` are names that the header is expected to hold. */
export function findLayout(text: string, wanted: readonly string[], given?: Delimiter): Layout {
  const names = new Set(wanted.map(looseName));
  if (given) return layoutWith(text, given, names);
  // Of equals, the first is kept.
  const best = DELIMITERS.filter((delimiter) => text.includes(delimiter))
    .map((delimiter) => layoutWith(text, delimiter, names))
    .filter(({ width }) => width > 1)
    .map((layout) => ({ layout, merit: meritOf(layout) }))
    .sort((a, b) => b.merit - a.merit)
    .at(0)?.layout;
  if (best?.header) return best;
  // A single column may hold decimal commas, but no semicolons. Its one name shows what it is.
  const single = layoutWith(text, ";", names);
  if (single.width === 1 && single.body.some((row) => /\d,\d/.test(row[0]))) {
    return best && !(single.header && isAllNumbers(single)) ? best : single;
  }
  return best ?? layoutWith(text, text.includes(";") ? ";" : ",", names);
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
  const shape = shapeOf(rows);
  const header = findHeader(rows, shape, wanted);
  // Below a header that is certain, every row is data but for one of units. Otherwise there may be more titles.
  const isCertain = Boolean(header?.matches) || shape.numeric.length === 0;
  const isData = (row: Row): boolean => (isCertain ? isWritten(row, shape.length) : looksLikeData(row, shape));
  const next = (after: number): number => rows.findIndex((row, index) => index > after && isData(row));
  const below = next(header?.index ?? -1);
  const hasUnits = isCertain && below >= 0 && looksLikeUnits(rows[below], shape);
  const first = hasUnits ? next(below) : below;

  const start = first < 0 ? rows.length : first;
  const body = rows.slice(start).filter((row) => isWritten(row, shape.length));
  const usual = [header?.names ?? [], ...body.filter((row) => row.length === shape.length)];
  const width = Math.max(1, ...usual.map(reachOf));
  return { delimiter, width, header: header?.names, unitsRow: hasUnits ? below + 1 : undefined, start, body };
}
