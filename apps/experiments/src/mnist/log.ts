import { readFileSync } from "node:fs";
import { type CompleteTrial, integer, real } from "@sparsetune/bayesopt";
import { seal, unseal } from "@sparsetune/tuner";
import writeFile from "write-file-atomic";
import type { Maker } from "../engines";
import type { Outcome } from "./trial";

const FORMAT = { format: "sparsetune-mnist-log", version: 1 };

export const LEAST_UNITS = 32;

export function searchSpace(maxUnits: number) {
  return {
    layers: integer(1, 7),
    units: integer(LEAST_UNITS, maxUnits, { log: true }),
    rate: real(1e-4, 1e-2, { log: true }),
    l1: real(1e-8, 1e-2, { log: true }),
    l2: real(1e-8, 1e-2, { log: true }),
    dropout: real(0, 0.5),
    decrease: real(0, 0.2),
  };
}

export interface LoggedTrial extends Pick<Outcome, "bestEpoch" | "epochs">, Maker {
  readonly trial: CompleteTrial<ReturnType<typeof searchSpace>>;
}

/** What must stay the same when a search goes on. The engine need not: each trial records its own. */
export interface SearchSettings {
  readonly maxUnits: number;
  readonly maxEpochs: number;
}

export interface SearchLog {
  readonly settings: SearchSettings;
  readonly trials: readonly LoggedTrial[];
  /** The best trial, trained again, at its best epoch. */
  readonly winner?: { readonly number: number; readonly validation: number; readonly test: number };
}

export function readLog(path: string): SearchLog {
  return unseal<SearchLog>(readFileSync(path), FORMAT, path);
}

export function writeLog(path: string, log: SearchLog): Promise<void> {
  return writeFile(path, `${JSON.stringify(seal(FORMAT, log), null, 1)}\n`);
}
