import { cpuEngine } from "@sparsetune/compute";
import { solveAll } from "./driver/drive";
import type { WorkerTask } from "./driver/parallel";
import type { Solution } from "./solution";

export default function solveShare({ plan, precision, problems }: WorkerTask): Solution[] {
  return solveAll(cpuEngine(precision).load(plan.program), plan, problems);
}
