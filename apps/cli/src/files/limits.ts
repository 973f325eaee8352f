/** The most real values in one array, as in the recovery package: 512 MiB. */
const MOST_VALUES = 2 ** 26;
/** Room for that many values with all their digits. */
export const MOST_TEXT_BYTES = 2 ** 31;
export const MOST_LINE_BYTES = 2 ** 28;
export const MOST_JSON_BYTES = 2 ** 28;

export function expectToFit(values: number, what: string): void {
  if (values <= MOST_VALUES) return;
  throw new RangeError(`${what} is too large: an array may have at most ${MOST_VALUES.toLocaleString("en")} values`);
}

export function expectFewerBytes(bytes: number, most: number, what = "such a file"): void {
  if (bytes > most) throw new RangeError(`it is too large: ${what} may have at most ${most / 2 ** 20} MiB`);
}
