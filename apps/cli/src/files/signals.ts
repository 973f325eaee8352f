import { note } from "../terminal/print";
import { type NumericArray, sizeOf, transposed } from "./array";
import { readArray } from "./read";
import type { TextOptions } from "./text/table";

export type Side = "rows" | "columns";

export interface SignalOptions extends TextOptions {
  readonly signalsIn?: Side;
}

/** Signals, one in each row, and how they lay in their file. */
export interface Signals extends NumericArray {
  readonly side: Side;
}

/** Reads y or x, whose signals have `length` values. */
export async function readSignals(
  path: string,
  role: "x" | "y",
  length: number,
  options: SignalOptions,
): Promise<Signals> {
  const array = await readArray(path, role, options);
  const { rows, columns } = array.re;
  if (rows !== length && columns !== length) {
    const has = rows === 1 || columns === 1 ? `has ${rows * columns} values` : `is ${sizeOf(array.re)}`;
    const uncounted = "names" in array ? ", without any header and blank rows" : "";
    const each = role === "y" ? "row" : "column";
    const mayHaveHeader = "names" in array && rows === length + 1 && countsFrom(0, array.re.data.subarray(0, columns));
    const remedy = mayHaveHeader ? ". If its first row is pandas's header, save it with header=False" : "";
    throw new Error(`${path} ${has}${uncounted}, but ${role} needs ${length}, one for each ${each} of A${remedy}`);
  }
  const isSquare = rows === columns && rows > 1;
  if (isSquare && !options.signalsIn) {
    throw new Error(`${path} is ${sizeOf(array.re)}, so say how its signals lie: --signals-in rows, or columns`);
  }
  const side = (isSquare && options.signalsIn) || (rows === length ? "columns" : "rows");
  const signals = side === "columns" ? transposed(array) : array;
  const first = signals.re.data.subarray(0, length);
  if (signals.re.rows > 1 && length > 3 && (countsFrom(0, first) || countsFrom(1, first))) {
    note(
      `The first signal of ${path} counts ${first.subarray(0, 3).join(", ")} and so on. If those are labels, remove them.`,
    );
  }
  return { ...signals, side };
}

const countsFrom = (start: number, values: Float64Array): boolean => values.every((value, i) => value === start + i);
