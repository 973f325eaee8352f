import { expectChoice } from "@sparsetune/linalg";
import { cpuEngine } from "./cpu/engine";
import type { Engine, Precision } from "./engine";

export const ENGINE_NAMES = ["cpu", "tensorflow", "cuda"] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];
export type EngineChoice = Engine | EngineName;

export type Loader = (name: Exclude<EngineName, "cpu">, precision: Precision) => Engine;

let loader: Loader = (name) => {
  throw new Error(`The ${name} engine needs Node`);
};

/** The Node entry point sets this. */
export function setLoader(next: Loader): void {
  loader = next;
}

/** The engine itself, or the one of that name in the given precision. A missing engine is an error, never a fallback. */
export function toEngine(choice: EngineChoice, precision: Precision = "float64"): Engine {
  if (typeof choice === "object" && typeof choice?.load === "function") return choice;
  const name = expectChoice(choice as EngineName, "engine", ENGINE_NAMES);
  return name === "cpu" ? cpuEngine(precision) : loader(name, precision);
}
