import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Option } from "commander";

export const pythonOption = new Option(
  "--python <path>",
  "a Python with the peers; tools/peers/setup .peers installs one",
).default(".peers/bin/python");

export const near = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Runs a program that prints one JSON value on each line. */
export function readJsonLines<Line>(
  program: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
  timeout?: number,
): Line[] {
  // These two override OpenBLAS's own choice of kernels.
  const tuning = { OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  // Linux counts a parent's memory in its child's peak, so a small shell stands between.
  const [file, ...rest] = timeout ? [program, ...args] : ["sh", "-c", '"$@"; exit', "sh", program, ...args];
  const output = execFileSync(file, rest, {
    env: { ...process.env, ...tuning, ...env },
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    timeout,
  });
  return output
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** The lines of a script in tools/peers, or none if the peers are not installed. */
export function runPeers<Line>(python: string, script: string, args: readonly string[]): Line[] {
  if (existsSync(python)) return readJsonLines(python, ["-B", near(`../../peers/${script}`), ...args]);
  console.error(`${python} does not exist, so no peer is run. To install them: tools/peers/setup .peers`);
  return [];
}
