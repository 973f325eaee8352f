import { type Matrix, type MatrixLike, toMatrix } from "@sparsetune/linalg";
import { fromNames, mapValues } from "./arithmetic";
import type { Program } from "./graph";
import { type Routine, record } from "./record";

export type Precision = "float64" | "float32";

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
  /** What does the work, in words: the kernels in use, or a card's name. */
  readonly device: string;
  load<Routine extends string>(program: Program<Routine>): Machine<Routine>;
}

/** Runs a routine once on the given inputs. To run one many times, `record` and `load` it once instead. */
export function evaluate(
  engine: Engine,
  inputs: Readonly<Record<string, MatrixLike>>,
  routine: Routine,
): Record<string, Matrix> {
  const matrices = mapValues(inputs, (input, name) => toMatrix(input, name));
  let names: string[] = [];
  // A result has a variable of its own, even if it has an input's name.
  const program = record(matrices, {
    routine(ops, variables) {
      const results = Object.entries(routine(ops, variables));
      names = results.map(([name]) => name);
      return Object.fromEntries(results.map(([name, value]) => [`result ${name}`, value]));
    },
  });
  const machine = expectEngine(engine).load(program);
  for (const [name, { data }] of Object.entries(matrices)) machine.write(name, data);
  machine.run("routine");
  return fromNames(names, (name) => machine.read(`result ${name}`));
}

export function expectEngine(engine: Engine): Engine {
  if (typeof engine?.load === "function") return engine;
  throw new TypeError("engine must be an engine, such as cpuEngine()");
}
