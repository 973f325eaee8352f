import type { Engine } from "@sparsetune/compute";
import { row, zeros } from "@sparsetune/linalg";
import type { Recurrence } from "@sparsetune/tuner";
import { type Signals, toCoefficients } from "../input/signals";
import type { Outcome, Solution } from "../solution";
import type { Problems } from "./drive";

/** Problems in a solver's own units, and the way back to the caller's. */
export interface Posed {
  readonly problems: Problems;
  restore<X>(solution: Outcome, index: number): Solution<X>;
}

/** A solver's variances are those of one real part, which are half of a complex value's. */
export function pose(
  signals: Signals,
  unitsOf: Recurrence["unitsOf"],
  givenNoise: number | undefined,
  { name: engine, device }: Engine,
): Posed {
  const { values } = signals;
  const parts = signals.isComplex ? 2 : 1;
  const [y, noiseVariance] = [zeros(values.rows, values.columns), zeros(values.rows, 1)];
  const units = Array.from({ length: values.rows }, (_, index) => {
    const unit = unitsOf(row(values, index));
    for (let at = index * y.columns; at < (index + 1) * y.columns; at++) y.data[at] = values.data[at] / unit.y;
    noiseVariance.data[index] = (givenNoise ?? 0) / parts / unit.y / unit.y;
    return unit;
  });
  return {
    problems: givenNoise === undefined ? { y } : { y, noiseVariance },
    restore(solution, index) {
      const { x, precisions } = solution;
      const unit = units[index];
      for (let j = 0; j < x.length; j++) x[j] *= unit.x;
      for (let j = 0; j < precisions.length; j++) precisions[j] /= parts * unit.x * unit.x;
      return {
        ...solution,
        x: toCoefficients(x, signals),
        noiseVariance: givenNoise ?? parts * solution.noiseVariance * unit.y * unit.y,
        engine,
        device,
      };
    },
  };
}
