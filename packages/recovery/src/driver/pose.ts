import type { Engine } from "@sparsetune/compute";
import { copyMatrix, row, zeros } from "@sparsetune/linalg";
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
  const [y, noiseVariance] = [copyMatrix(values), zeros(values.rows, 1)];
  const units = Array.from({ length: values.rows }, (_, index) => {
    const unit = unitsOf(row(values, index));
    divide(y.data, index * y.columns, (index + 1) * y.columns, unit.y);
    noiseVariance.data[index] = (givenNoise ?? 0) / parts / unit.y / unit.y;
    return unit;
  });
  return {
    problems: givenNoise === undefined ? { y } : { y, noiseVariance },
    // This runs for every signal, and spreading the outcome would take most of its time.
    restore({ x, precisions, shape, noiseVariance: noise, iterations, status }, index) {
      const unit = units[index];
      scale(x, unit.x);
      scale(precisions, 1 / (parts * unit.x * unit.x));
      const noiseVariance = givenNoise ?? parts * noise * unit.y * unit.y;
      return { x: toCoefficients(x, signals), precisions, shape, noiseVariance, iterations, status, engine, device };
    },
  };
}

function divide(values: Float64Array, start: number, end: number, divisor: number): void {
  for (let at = start; at < end; at++) values[at] /= divisor;
}

function scale(values: Float64Array, factor: number): void {
  if (factor !== 1) for (let j = 0; j < values.length; j++) values[j] *= factor;
}
