/** Text on one line, with nothing that a terminal would obey or XML would refuse. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\p{Bidi_Control}\uFFFE\uFFFF]+/gu, " ");
}

export function withoutPasswords(text: string): string {
  return text.replace(/(:\/\/)\S{0,2000}@/g, "$1***@");
}

export function shorten(text: string, most: number): string {
  const characters = [...text.slice(0, 2 * most + 1)];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

export function quote(text: string): string {
  return `"${shorten(text, 60)}"`;
}

/** The first few names, in quotes. */
export function listOf(names: readonly string[], most = 12): string {
  const listed = names.slice(0, most).map(quote).join(", ");
  return names.length > most ? `${listed} and ${names.length - most} more` : listed;
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A number for reading. Files and JSON keep every digit. */
export function rounded(value: number, digits = 6): string {
  const near = Number(value.toPrecision(digits));
  const size = Math.abs(near);
  return size > 0 && (size < 1e-4 || size >= 1e9) ? near.toExponential() : String(near);
}

/** Lines with their columns aligned. */
export function aligned(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(printable));
  const widths = cells[0].map((_, j) => cells.reduce((most, row) => Math.max(most, row[j].length), 0));
  return cells
    .map((row) =>
      row
        .map((cell, j) => cell.padEnd(widths[j]))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
