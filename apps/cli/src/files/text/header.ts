// Tells the row of names from the titles, details and units around it.
import { looseName } from "../columns";
import { clean, isFilled, type Row, reachOf } from "./cells";
import { isText } from "./numbers";
import { looksLikeData, type Shape } from "./shape";

export interface Header {
  readonly names: Row;
  readonly index: number;
  /** How many of the wanted names it has. With none, it is only the likeliest row. */
  readonly matches: number;
}

/** `wanted` holds loose names. */
export function findHeader(sample: readonly Row[], shape: Shape, wanted: ReadonlySet<string>): Header | undefined {
  const firstData = sample.findIndex((row) => looksLikeData(row, shape));
  // The first row that looks like data may yet be names, such as wavelengths.
  const candidates = sample.slice(0, firstData < 0 ? undefined : firstData + 1).map((row, index) => {
    const names = namesIn(row, shape);
    const matches = names.filter((name) => wanted.has(looseName(name))).length;
    const fits = 2 * names.filter(isFilled).length > shape.filled && reachOf(names) <= shape.length;
    const isLikely = fits && (index !== firstData || isColumnNumbers(row, shape));
    return { names, index, matches, isLikely, texts: names.filter(isText).length };
  });
  return candidates
    .filter(({ isLikely, matches }) => isLikely || matches > 0)
    .sort((a, b) => b.matches - a.matches || +b.isLikely - +a.isLikely || b.texts - a.texts || b.index - a.index)
    .at(0);
}

/** NumPy writes "# " before its header, and R's write.table no name above its row labels. */
function namesIn(row: Row, { length, typical }: Shape): string[] {
  const names = row.map((cell) => clean(cell));
  if (/^[#%]$/.test(names[0]) && names.length !== length) names.shift();
  else if (names.length > 0) names[0] = names[0].replace(/^#\s+/, "");
  const areLabels = typical.every(([label]) => label.startsWith('"') || isText(label));
  return names.length === length - 1 && names.length > 1 && areLabels ? ["", ...names] : names;
}

/** The 0, 1, 2 that pandas writes above an array. A short run of them above whole numbers may well be data. */
function isColumnNumbers(row: Row, { typical }: Shape): boolean {
  const hasCorner = !isFilled(row[0]);
  const counts = row.slice(hasCorner ? 1 : 0);
  if (!counts.every((cell, j) => clean(cell) === String(j))) return false;
  const hasFractions = (cells: Row): boolean => cells.every((cell) => /\d[.,]\d/.test(cell));
  return hasCorner || counts.length > 3 || (counts.length > 1 && typical.some(hasFractions));
}
