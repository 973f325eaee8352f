import { constants } from "node:os";

/** Aborts on Ctrl-C or a request to end, in place of ending at once, and sets the exit code that a shell expects. */
export function catchInterrupt(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"] as const) {
    process.on(name, () => {
      process.exitCode ??= 128 + constants.signals[name];
      controller.abort();
    });
  }
  return controller.signal;
}
