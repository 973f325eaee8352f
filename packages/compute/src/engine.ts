import { expectChoice, type Matrix } from "@sparsetune/linalg";
import type { Program } from "./graph";

export type Precision = "float64" | "float32";

/** The value of `Arithmetic.tiny`. */
export const TINY: Readonly<Record<Precision, number>> = { float64: 1e-100, float32: 1e-30 };

/** A loaded program with its own variables, which start at zero. It needs no freeing. */
export interface Machine<Routine extends string = string> {
  /** Sets a variable, row by row. */
  write(variable: string, values: ArrayLike<number>): void;
  run(routine: Routine, times?: number): void;
  /** A copy of a variable. */
  read(variable: string): Matrix;
}

/** Where recorded programs run. */
export interface Engine {
  readonly name: string;
  readonly precision: Precision;
  /** "CPU", or a card's name. */
  readonly device: string;
  /** How many problems are best run together, when each has rows of this length. */
  batchRows(columns: number): number;
  load<Routine extends string>(program: Program<Routine>): Machine<Routine>;
}

/** Turns an engine's constructor into one that checks the precision, and makes one engine for each. */
export function perPrecision(create: (precision: Precision) => Engine): (precision?: Precision) => Engine {
  const engines: Partial<Record<Precision, Engine>> = {};
  return (precision = "float64") => {
    expectChoice(precision, "precision", ["float64", "float32"]);
    engines[precision] ??= create(precision);
    return engines[precision];
  };
}
