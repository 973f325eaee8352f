import { note, showStatus } from "./print";

const QUIET_MS = 1000;
const EVERY_MS = { terminal: 100, log: 5000 };

export interface Progress {
  update(status: string): void;
  end(): void;
}

/** Progress on standard error: one line that a terminal rewrites, or a line now and then in a log. Short work shows none. */
export function startProgress(): Progress {
  const { isTTY } = process.stderr;
  let dueAt = performance.now() + QUIET_MS;
  return {
    update(status) {
      if (performance.now() < dueAt) return;
      dueAt = performance.now() + (isTTY ? EVERY_MS.terminal : EVERY_MS.log);
      (isTTY ? showStatus : note)(status);
    },
    end: () => showStatus(""),
  };
}

/** The size from which one fit can take seconds. */
const SLOW_VALUES = 2 ** 18;

/** A fit holds the thread until it ends, so it can only be announced. */
export function announceFit({ rows, columns }: { rows: number; columns: number }): void {
  if (rows * columns >= SLOW_VALUES)
    note(`Fitting ${rows.toLocaleString("en")} × ${columns.toLocaleString("en")} values`);
}
