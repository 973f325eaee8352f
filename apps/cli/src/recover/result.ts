// A recovery as text, JSON and files.
import { decibels } from "@sparsetune/recovery";
import { zipSync } from "fflate";
import { type NumericArray, transposed } from "../files/array";
import { toNpy } from "../files/npy";
import type { Side } from "../files/signals";
import { toDelimited } from "../output/delimited";
import { toJson } from "../terminal/print";
import { aligned, countOf, rounded } from "../terminal/text";
import { type Estimate, stack } from "./solve";

export interface Result {
  readonly estimates: readonly Estimate[];
  /** Every x, one in each row. */
  readonly x: NumericArray;
  /** How y lay in its file. Outputs lie the same way. */
  readonly side: Side;
  readonly truth?: NumericArray;
}

const MOST_LISTED = 40;

export const ENCODERS: Readonly<Record<string, (result: Result) => string | Uint8Array>> = {
  ".npy": ({ x, side }) => toNpy(oriented(x, side)),
  ".csv": ({ x, side }) => toDelimited(oriented(x, side), ","),
  ".tsv": ({ x, side }) => toDelimited(oriented(x, side), "\t"),
  ".txt": ({ x, side }) => toDelimited(oriented(x, side), " "),
  ".npz": toArchive,
  ".json": (result) => `${toJson(toRecord(result))}\n`,
};

const oriented = (array: NumericArray, side: Side): NumericArray => (side === "columns" ? transposed(array) : array);

function toArchive({ estimates, x, side }: Result): Uint8Array {
  const arrays: Record<string, NumericArray> = {
    x: oriented(x, side),
    noiseVariance: stack([Float64Array.from(estimates, ({ noiseVariance }) => noiseVariance)]),
  };
  if (estimates[0].std) arrays.std = oriented(stack(estimates.map(({ std }) => std as Float64Array)), side);
  const files = Object.entries(arrays).map(([name, array]) => [`${name}.npy`, toNpy(array)]);
  return zipSync(Object.fromEntries(files), { level: 0 });
}

export function toRecord(result: Result): object {
  const { estimates } = result;
  return { ...(estimates.length === 1 ? estimates[0] : { signals: estimates }), nmseDb: errorOf(result) };
}

/** ‖x − truth‖² / ‖truth‖² over all the signals, in decibels. */
function errorOf({ x, truth }: Result): number | undefined {
  if (!truth) return undefined;
  let [error, energy] = [0, 0];
  for (const part of ["re", "im"] as const) {
    for (let at = 0; at < x.re.data.length; at++) {
      const right = truth[part]?.data[at] ?? 0;
      error += ((x[part]?.data[at] ?? 0) - right) ** 2;
      energy += right ** 2;
    }
  }
  return energy > 0 ? decibels(error / energy) : undefined;
}

/** |x| at a place among all of an array's values. */
export const sizeAt = ({ re, im }: NumericArray, at: number): number => Math.hypot(re.data[at], im?.data[at] ?? 0);

export function summarize(result: Result): string[] {
  const { estimates, x } = result;
  const [{ support, noiseVariance }] = estimates;
  const unknowns = countOf(x.re.columns, "coefficient");
  const found = support ? `${support.length} of ${unknowns} are non-zero` : `${unknowns}, by UAMP-SBL`;
  const lines = [
    estimates.length === 1
      ? `${found}. The noise's variance is ${rounded(noiseVariance, 3)}.`
      : `${countOf(estimates.length, "signal")}, with ${unknowns} each.`,
  ];
  const error = errorOf(result);
  if (error !== undefined) lines.push(`The error against the truth is ${error.toFixed(1)} dB.`);
  const unsettled = estimates.filter(({ status }) => status !== "converged").length;
  if (unsettled > 0) lines.push(`The fit of ${countOf(unsettled, "signal")} reached its iteration limit.`);
  if (estimates.some(({ approximate }) => approximate)) lines.push("The error bars are approximate.");
  return lines;
}

export function toText(result: Result): string {
  const { estimates } = result;
  const [header, total, rows] = estimates.length === 1 ? listCoefficients(result) : listSignals(estimates);
  const table = rows.length > 0 ? ["", aligned([header, ...rows])] : [];
  const more = total > rows.length ? [`… and ${total - rows.length} more. --out and --json give them all.`] : [];
  return [...summarize(result), ...table, ...more].join("\n");
}

type Listing = [header: string[], total: number, rows: string[][]];

function listCoefficients({ estimates: [{ support, std }], x }: Result): Listing {
  const all = support ?? [...x.re.data.keys()];
  const largest = all.toSorted((j, k) => sizeAt(x, k) - sizeAt(x, j)).slice(0, MOST_LISTED);
  const imaginary = (j: number): string =>
    x.im ? ` ${x.im.data[j] < 0 ? "-" : "+"} ${rounded(Math.abs(x.im.data[j]))}i` : "";
  const rows = largest
    .sort((j, k) => j - k)
    .map((j) => [String(j), rounded(x.re.data[j]) + imaginary(j), std ? rounded(std[j], 2) : ""]);
  return [["index (from 0)", "x", std ? "std" : ""], all.length, rows];
}

function listSignals(estimates: readonly Estimate[]): Listing {
  const rows = estimates.slice(0, MOST_LISTED).map(({ support, noiseVariance }, i) => {
    const indices = support
      ? `${support.slice(0, 12).join(" ")}${support.length > 12 ? ` … (${support.length})` : ""}`
      : "";
    return [String(i), rounded(noiseVariance, 3), indices];
  });
  return [["signal", "noise variance", estimates[0].support ? "support (from 0)" : ""], estimates.length, rows];
}
