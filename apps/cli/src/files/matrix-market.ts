// NIST's Matrix Market format: a banner, comments, a line of sizes, and then one entry on each line.
import { zeros } from "@sparsetune/linalg";
import { quote } from "../terminal/text";
import type { NumericArray } from "./array";
import { expectToFit } from "./limits";
import { parseNumber } from "./text/numbers";

const BANNER =
  /^%%matrixmarket\s+matrix\s+(coordinate|array)\s+(real|double|integer|unsigned-integer|complex|pattern)\s+(general|symmetric|skew-symmetric|hermitian)$/;

/** What multiplies an entry's real and imaginary parts in its mirror image. */
const MIRRORS: Partial<Record<string, readonly number[]>> = {
  symmetric: [1, 1],
  "skew-symmetric": [-1, -1],
  hermitian: [1, -1],
};

interface Filler {
  readonly array: NumericArray;
  readonly entries: number;
  add(numbers: readonly number[]): void;
}

export async function readMatrixMarket(blocks: AsyncIterable<string>): Promise<NumericArray> {
  let banner: string | undefined;
  let filler: Filler | undefined;
  let [lineNumber, entries] = [0, 0];
  for await (const block of blocks) {
    for (const untrimmed of block.slice(0, -1).split("\n")) {
      const line = untrimmed.trim();
      lineNumber++;
      banner ??= line;
      if (line === "" || line.startsWith("%")) continue;
      try {
        const numbers = line.split(/\s+/).map(toNumber);
        if (!filler) filler = startMatrix(banner, numbers);
        else if (++entries > filler.entries) throw new Error(`only ${filler.entries} entries were announced`);
        else filler.add(numbers);
      } catch (cause) {
        throw new Error(`line ${lineNumber}: ${(cause as Error).message}`, { cause });
      }
    }
  }
  if (!filler) throw new Error("it has no line of sizes");
  if (entries < filler.entries) throw new Error(`it is cut short: it has ${entries} of its ${filler.entries} entries`);
  return filler.array;
}

function toNumber(word: string): number {
  const value = parseNumber(word, "point");
  if (Number.isNaN(value) || word.includes(",")) throw new Error(`${quote(word)} is not a finite number`);
  return value;
}

function startMatrix(banner: string, sizes: readonly number[]): Filler {
  const [, storage, field, symmetry] = BANNER.exec(banner.toLowerCase()) ?? [];
  if (!storage) throw new Error(`the banner above it, ${quote(banner)}, is not that of a matrix`);
  const isSparse = storage === "coordinate";
  const [rows, columns, listed] = sizes;
  const areCounts = sizes.every((size) => Number.isInteger(size) && size >= 0);
  if (sizes.length !== (isSparse ? 3 : 2) || !areCounts || rows * columns === 0) {
    throw new Error(`it must give the numbers of rows and columns${isSparse ? ", and of entries" : ""}`);
  }
  const mirror = MIRRORS[symmetry];
  if (mirror && rows !== columns) throw new Error(`a ${symmetry} matrix must be square`);
  expectToFit(rows * columns * (field === "complex" ? 2 : 1), `a ${rows} × ${columns} matrix, with its zeros,`);

  const parts = Array.from({ length: field === "complex" ? 2 : 1 }, () => zeros(rows, columns));
  const first = isSparse ? 2 : 0;
  const width = first + (field === "pattern" ? 0 : parts.length);
  // A dense matrix is listed by columns. With a symmetry, each starts at the diagonal, or below it if that is zero.
  const below = symmetry === "skew-symmetric" ? 1 : 0;
  let next = [below, 0];
  let side = 0;

  function add(numbers: readonly number[]): void {
    if (numbers.length !== width) throw new Error(`an entry has ${width} numbers, and this has ${numbers.length}`);
    const [i, j] = isSparse ? [numbers[0] - 1, numbers[1] - 1] : next;
    if (!(Number.isInteger(i) && Number.isInteger(j) && i >= 0 && i < rows && j >= 0 && j < columns)) {
      throw new Error(`(${i + 1}, ${j + 1}) is outside the ${rows} × ${columns} matrix, whose indices start at 1`);
    }
    side ||= Math.sign(i - j);
    if (mirror && side * (i - j) < 0) throw new Error(`a ${symmetry} matrix lists one triangle, and this lists both`);
    parts.forEach(({ data }, p) => {
      const value = numbers[first + p] ?? 1;
      data[i * columns + j] += value;
      if (mirror && i !== j) data[j * columns + i] += mirror[p] * value;
    });
    next = i + 1 < rows ? [i + 1, j] : [mirror ? j + 1 + below : 0, j + 1];
  }
  const dense = mirror ? (rows * (rows + 1)) / 2 - below * rows : rows * columns;
  return { array: { re: parts[0], im: parts[1] }, entries: isSparse ? listed : dense, add };
}
