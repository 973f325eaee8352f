import { cpuEngine, type Machine, type Precision } from "@sparsetune/compute";
import { type Problems, solveAll } from "./driver/drive";
import { type Packed, pack } from "./driver/packed";
import type { Plan, SolverRoutine } from "./driver/plan";
import type { Signals } from "./input/signals";
import type { DenseSystem } from "./input/system";
import { createRecoverer, type Recovery } from "./recoverer";

interface Share {
  /** Names the plan and its precision, among those sent to this pool. */
  readonly key: number;
  readonly plan?: Plan;
  readonly precision: Precision;
  readonly problems: Problems;
}

let latest: { readonly key: number; readonly plan: Plan; readonly machine: Machine<SolverRoutine> } | undefined;

/** A plan holds its matrix, so the latest is kept. Gives nothing if it has neither been kept nor sent. */
export function solveShare({ key, plan, precision, problems }: Share): Packed | undefined {
  if (latest?.key !== key) latest = plan && { key, plan, machine: cpuEngine(precision).load(plan.program) };
  return latest && pack(solveAll(latest.machine, latest.plan, problems));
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
