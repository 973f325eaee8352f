import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadTuner, paperTuner, type SavedTuner, saveTuner } from "@sparsetune/tuner";
import type { SolverName } from "./lab/methods";

/** The weights that `pnpm train` wrote to a folder, or else the shipped ones. */
export function readWeights(solver: SolverName, folder?: string): SavedTuner {
  if (folder === undefined) return saveTuner(paperTuner({ solver }));
  const path = join(folder, `paper-${solver}.json`);
  try {
    return saveTuner(loadTuner(readFileSync(path, "utf8")));
  } catch (cause) {
    throw new Error(`Cannot use ${path}: ${(cause as Error).message}`, { cause });
  }
}
