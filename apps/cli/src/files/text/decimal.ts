import { quote } from "../../terminal/text";
import type { Delimiter, Row } from "./cells";
import { type Decimal, isNumber } from "./numbers";

/** The decimal mark of these columns, or undefined if no number has a mark. */
export function findDecimal(
  rows: readonly Row[],
  columns: readonly number[],
  delimiter: Delimiter,
): Decimal | undefined {
  let doubtful: string | undefined;
  for (const row of rows) {
    for (const j of columns) {
      if (!/[.,]/.test(row[j] ?? "")) continue;
      const [byPoint, byComma] = [isNumber(row[j], "point"), isNumber(row[j], "comma")];
      if (byPoint !== byComma) return byPoint ? "point" : "comma";
      if (byPoint) doubtful ??= row[j];
    }
  }
  if (doubtful === undefined) return undefined;
  // Semicolons go with decimal commas, and the other delimiters with points. The other mark may group thousands.
  const mark = doubtful.includes(",") ? "comma" : "point";
  if ((mark === "comma") === (delimiter === ";")) return mark;
  throw new Error(
    `the ${mark} in ${quote(doubtful)} may mark decimals or thousands. Say which mark is the decimal one: ` +
      "--decimal point, or --decimal comma",
  );
}
