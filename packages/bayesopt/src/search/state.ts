import { expectChoice, toVector } from "@sparsetune/linalg";
import { expectRecord } from "../expect";
import type { Setting } from "../gp/fit";

const STEPS = ["design", "global", "local", "escape"] as const;
const MODELS = ["global", "local", "escape", "failures"] as const;

/** How a trial was chosen, and the logarithms of each model's hyperparameters at the time. */
export interface SearchState extends Readonly<Partial<Record<(typeof MODELS)[number], Setting>>> {
  /** To fill the space, by the model of the whole space, in the trust region, or away from the settled basins. */
  readonly step: (typeof STEPS)[number];
}

/** Checks and copies a trial's state, which may have come from a file. */
export function toSearchState(given: unknown, label: string): SearchState | undefined {
  if (given === undefined || given === null) return undefined;
  const fields = expectRecord(given, label, "the one that ask() gave");
  const settings = MODELS.filter((model) => fields[model] !== undefined).map((model) => [
    model,
    Object.freeze(Array.from(toVector(fields[model] as Setting, `${label}.${model}`))),
  ]);
  return Object.freeze({ step: expectChoice(fields.step, `${label}.step`, STEPS), ...Object.fromEntries(settings) });
}
