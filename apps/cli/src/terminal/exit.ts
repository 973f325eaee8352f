import { getSystemErrorMap } from "node:util";
import { note } from "./print";

/** Ends the process once its output has drained, whatever sockets or timers a library has left open. */
export function exit(): void {
  process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}

export function exitWithError(error: unknown): void {
  note(`error: ${messageOf(error)}`);
  process.exitCode = 1;
  exit();
}

/** An error's message, without the code and the call that Node puts around a system's own words. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { errno = 0, path, syscall } = error as NodeJS.ErrnoException;
  const words = syscall && getSystemErrorMap().get(errno)?.[1];
  if (!words) return error.message;
  return path ? `${path}: ${words}` : words;
}
