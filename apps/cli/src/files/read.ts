// Opens a user's file in whatever format it has.
import { existsSync } from "node:fs";
import { type Matrix, tabulate } from "@sparsetune/linalg";
import type { NumericArray } from "./array";
import { type Choice, chooseColumns, unnamed } from "./columns";
import { type Format, formatOf } from "./format";
import { type Input, naming, openInput } from "./input";
import { readMatrixMarket } from "./matrix-market";
import { readNpy } from "./npy";
import { readBlocks } from "./text/blocks";
import { readText, type Table, type TableRequest, type TextOptions } from "./text/table";

/** Splits FILE.npz:NAME. */
export function splitName(given: string): { path: string; name?: string } {
  const [, path, name] = /^(.+\.npz):(.+)$/is.exec(given) ?? [];
  return path && !existsSync(given) ? { path, name } : { path: given };
}

/** `role` is what the array is called in y = A x, and in an .npz file that holds several. */
export function readArray(given: string, role: "A" | "x" | "y", options: TextOptions): Promise<NumericArray> {
  return withInput(given, async (input, format) => {
    if (format !== "text") return readBinary(given, input, format, role);
    return readText(input, { isArray: true, mayBeVector: role !== "A", wanted: [] }, options);
  });
}

/** Real columns, chosen by name. Those of a file with no names are column1, column2 and so on. */
export function readTable(given: string, request: TableRequest & Choice, options: TextOptions): Promise<Table> {
  return withInput(given, async (input, format) => {
    if (format === "text") return readText(input, request, options);
    const { re, im } = await readBinary(given, input, format);
    if (im) throw new Error("it holds complex numbers, which only recover takes");
    const names = Array.from({ length: re.columns }, (_, j) => unnamed(j));
    const { numeric, copied } = chooseColumns(names, request);
    const pick = (columns: readonly number[]): Matrix =>
      tabulate(re.rows, columns.length, (i, k) => re.data[i * re.columns + columns[k]]);
    return {
      re: pick(numeric),
      names: numeric.map((j) => names[j]),
      copied: copied.map((j) => Array.from(pick([j]).data, String)),
      incomplete: [],
    };
  });
}

function withInput<Result>(given: string, read: (input: Input, format: Format) => Promise<Result>): Promise<Result> {
  const { path } = splitName(given);
  return naming(path, async () => {
    const input = await openInput(path);
    return read(input, formatOf(path, input.head));
  });
}

async function readBinary(given: string, input: Input, format: Format, usual?: string): Promise<NumericArray> {
  if (format === "npy") return readNpy(input);
  if (format === "matrix-market") return readMatrixMarket(readBlocks(input));
  if (input.size === undefined) throw new Error("an .npz file cannot be read from a pipe or through gzip");
  const { path, name } = splitName(given);
  return (await import("./npz")).readNpz(path, { name, usual });
}
