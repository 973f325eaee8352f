import { expectChoice, toVector } from "@sparsetune/linalg";
import { expectRecord } from "../expect";
import type { Setting, Tuning } from "../gp/fit";
import { KERNELS } from "../gp/workspace";

const STEPS = ["design", "global", "local", "probe", "escape"] as const;
const MODELS = ["global", "local", "escape", "failures"] as const;

/** How a trial was chosen, and each model's kernel and hyperparameters at the time. */
export interface SearchState extends Readonly<Partial<Record<(typeof MODELS)[number], Tuning>>> {
  /** To fill the space, by the global model, in the trust region, along one axis, or away from settled basins. */
  readonly step: (typeof STEPS)[number];
}

/** Checks and copies a trial's state, which may have come from a file. */
export function toSearchState(given: unknown, label: string): SearchState | undefined {
  if (given === undefined || given === null) return undefined;
  const fields = expectRecord(given, label, "the one that ask() gave");
  const settings = MODELS.filter((model) => fields[model] !== undefined).map((model) => [
    model,
    toTuning(fields[model], `${label}.${model}`),
  ]);
  return Object.freeze({ step: expectChoice(fields.step, `${label}.step`, STEPS), ...Object.fromEntries(settings) });
}

function toTuning(given: unknown, label: string): Tuning {
  const { kernel, setting } = expectRecord(given, label, "{ kernel, setting }");
  return Object.freeze({
    kernel: expectChoice(kernel, `${label}.kernel`, KERNELS),
    setting: Object.freeze(Array.from(toVector(setting as Setting, `${label}.setting`))),
  });
}
