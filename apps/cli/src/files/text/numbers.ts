// Numbers as people and programs write them.
import { clean } from "./cells";

export type Decimal = "point" | "comma";

/** Digits in groups of three, or in India's groups of two and three, and then any fraction. */
const GROUPED = {
  point: /^[-+]?[1-9]\d{0,2}(?:([,'’\s])\d{2,3}(?=\1))*[,'’\s]\d{3}(\.\d*)?$/,
  comma: /^[-+]?[1-9]\d{0,2}([.'’\s]\d{3})+(,\d*)?$/,
};
const PLAIN = {
  point: /^[-+]?(\d+(\.\d*)?|\.\d+)([ed][-+]?\d+)?$/i,
  comma: /^[-+]?(\d+(,\d*)?|,\d+)([ed][-+]?\d+)?$/i,
};
const MISSING = /^(|-+|[–—.?]|#?n\/?a|<na>|[-+]?nan|null|none|missing|#[\p{L}/0]+[!?]?)$/iu;

/** NaN for anything but a finite number, or a truth value. */
export function parseNumber(cell: string, decimal: Decimal): number {
  if (decimal === "point" || !cell.includes(".")) {
    const value = Number(decimal === "point" ? cell : cell.replace(",", "."));
    // Number() also takes a blank for 0, and 0x10 for 16. Either gives a whole number.
    if (Number.isInteger(value) ? /^\s*[-+]?[\d.,]+\s*$/.test(cell) : Number.isFinite(value)) return value;
  }
  const text = clean(cell).replaceAll("−", "-");
  if (/^(true|false)$/i.test(text)) return text.length === 4 ? 1 : 0;
  const digits = GROUPED[decimal].test(text) ? text.replace(decimal === "point" ? /[,'’\s]/g : /[.'’\s]/g, "") : text;
  const value = PLAIN[decimal].test(digits) ? Number(digits.replace(",", ".").replace(/d/i, "e")) : Number.NaN;
  return Number.isFinite(value) ? value : Number.NaN;
}

/** Reads 1+2j, (1+2j), 1 - 2i and 2i. */
export function parseComplex(cell: string, decimal: Decimal): [number, number] | undefined {
  const text = clean(cell);
  const bare = text.startsWith("(") && text.endsWith(")") ? text.slice(1, -1) : text;
  if (!/^\d[ij]$/.test(bare.slice(-2))) return undefined;
  const sum = bare.slice(0, -1).replaceAll(" ", "").replace("+-", "-");
  const parts = sum.split(/(?<=[\d.,])(?=[-+])/).map((part) => parseNumber(part, decimal));
  if (parts.length > 2 || parts.some(Number.isNaN)) return undefined;
  return parts.length === 2 ? [parts[0], parts[1]] : [0, parts[0]];
}

export function isNumber(cell = "", decimal?: Decimal): boolean {
  if (!decimal) return isNumber(cell, "point") || isNumber(cell, "comma");
  return !Number.isNaN(parseNumber(cell, decimal)) || parseComplex(cell, decimal) !== undefined;
}

export function isMissing(cell: string | undefined): boolean {
  return MISSING.test(clean(cell));
}

export function isText(cell: string | undefined): boolean {
  return !isNumber(cell) && !isMissing(cell) && !/^[-+]?inf(inity)?$/i.test(clean(cell));
}
