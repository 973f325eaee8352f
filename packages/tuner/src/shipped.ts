import { expectChoice, expectOptions } from "@sparsetune/linalg";
import learned from "../weights/learned.json";
import throughSbl from "../weights/paper-sbl.json";
import throughUampSbl from "../weights/paper-uamp-sbl.json";
import { type LoadedTuner, loadTuner } from "./storage";

const PAPER_WEIGHTS = { "uamp-sbl": throughUampSbl, sbl: throughSbl };

/** The network that fits any size, column order and units, in either solver. */
export function learnedTuner(): LoadedTuner {
  return loadTuner(learned);
}

export interface PaperTunerOptions {
  /** The solver that the weights were trained through; "uamp-sbl" by default. */
  readonly solver?: "uamp-sbl" | "sbl";
}

/** The paper's network, with the weights that `pnpm train` made. It fits N = 100 only. */
export function paperTuner(options: PaperTunerOptions = {}): LoadedTuner {
  expectOptions(options, "paperTuner", ["solver"]);
  return loadTuner(PAPER_WEIGHTS[expectChoice(options.solver ?? "uamp-sbl", "solver", ["uamp-sbl", "sbl"])]);
}
