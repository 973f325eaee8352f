import { cpuEngine, type Precision } from "@sparsetune/compute";
import { type Problems, solveAll } from "./driver/drive";
import { type Packed, pack } from "./driver/packed";
import type { Plan } from "./driver/plan";
import type { Signals } from "./input/signals";
import type { DenseSystem } from "./input/system";
import { createRecoverer, type Recovery } from "./recovery";

export function solveShare({
  plan,
  precision,
  problems,
}: {
  plan: Plan;
  precision: Precision;
  problems: Problems;
}): Packed {
  return pack(solveAll(cpuEngine(precision).load(plan.program), plan, problems));
}

export function recoverShare({
  system,
  noiseVariance,
  signals,
}: {
  system: DenseSystem;
  noiseVariance?: number;
  signals: Signals;
}): Recovery<unknown>[] {
  return createRecoverer(system, noiseVariance).recoverEach(signals);
}
