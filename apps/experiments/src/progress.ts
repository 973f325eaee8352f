import { MultiBar } from "cli-progress";

/** Progress bars on standard error. In a log file they become a line every ten seconds. */
export function progressBars(): MultiBar {
  return new MultiBar({
    format: "{name} [{bar}] {percentage}% | {duration_formatted} | {note}",
    barsize: 24,
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    gracefulExit: false,
    linewrap: true,
  });
}
