import { printable, withoutPasswords } from "./text";

/** A result, on standard output. */
export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(toJson(value));
}

export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, part) => (part instanceof Float64Array ? Array.from(part) : part));
}

/** One line on standard error, in place of any progress that a terminal shows. */
export function note(message: string): void {
  showStatus("");
  process.stderr.write(`${printable(withoutPasswords(message))}\n`);
}

/** Rewrites a terminal's last line. */
export function showStatus(message: string): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(`\r\x1b[K${printable(message).slice(0, (columns || 80) - 1)}`);
}
