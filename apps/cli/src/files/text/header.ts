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

/** Details above a header, such as a year, may look like this many rows of data. */
const MOST_DETAILS = 3;

/** `wanted` holds loose names. */
export function findHeader(sample: readonly Row[], shape: Shape, wanted: ReadonlySet<string>): Header | undefined {
  const data = sample.flatMap((row, index) => (looksLikeData(row, shape) ? index : []));
  const [firstData = sample.length] = data;
  const candidates = sample.slice(0, (data[MOST_DETAILS] ?? sample.length) + 1).map((row, index) => {
    const names = namesIn(row, sample[index + 1], shape);
    const matches = names.filter((name) => wanted.has(looseName(name))).length;
    const hasCorner = names.length === 2 && shape.length === 2 && !isFilled(names[0]) && isFilled(names[1]);
    const fits = (hasCorner || 2 * names.filter(isFilled).length > shape.filled) && reachOf(names) <= shape.length;
    // The first row that looks like data may yet be names, such as wavelengths.
    const isLikely = fits && (index !== firstData || isColumnNumbers(row, shape));
    return { names, index, matches, isLikely, texts: names.filter(isText).length };
  });
  const best = candidates
    .filter(({ index, isLikely, matches }) => index <= firstData && (isLikely || matches > 0))
    .sort((a, b) => b.matches - a.matches || +b.isLikely - +a.isLikely || b.texts - a.texts || b.index - a.index)
    .at(0);
  if (best?.matches) return best;
  return candidates.find(({ index, isLikely, matches }) => isLikely && matches > 0 && !data.includes(index)) ?? best;
}

/** NumPy writes "# " before its header, and R's write.table no name above its row labels. */
function namesIn(row: Row, below: Row | undefined, { length, typical }: Shape): string[] {
  const names = row.map((cell) => clean(cell));
  if (/^[#%]$/.test(names[0]) && names.length !== length) names.shift();
  else if (names.length > 0) names[0] = names[0].replace(/^#\s+/, "");
  if (names.length !== length - 1) return names;
  const labels = typical.map(([label]) => label);
  const areQuoted = labels.every((label) => label.startsWith('"'));
  const areCounts = below?.[0] === "1" && labels.length > 2 && labels.every((label, i) => +label === +labels[0] + i);
  // One name alone could as well be a title.
  const areLabels =
    names.length > 1 ? areQuoted || areCounts || labels.every(isText) : areQuoted && row[0]?.startsWith('"');
  return areLabels ? ["", ...names] : names;
}

/** The 0, 1, 2 that pandas writes above an array. A short run of them above whole numbers may well be data. */
function isColumnNumbers(row: Row, { typical }: Shape): boolean {
  const hasCorner = !isFilled(row[0]);
  const counts = row.slice(hasCorner ? 1 : 0);
  if (!counts.every((cell, j) => clean(cell) === String(j))) return false;
  const hasFractions = (cells: Row): boolean => cells.every((cell) => /\d[.,]\d/.test(cell));
  return hasCorner || counts.length > 3 || (counts.length > 1 && typical.some(hasFractions));
}
