import { type Matrix, type Random, toMatrix } from "@sparsetune/linalg";
import { mapValues, type Values } from "../arithmetic";
import type { Engine } from "../engine";
import { type Routine, record } from "../record";
import { type Grid, grid, reference } from "./reference";

/** Named checks, each of which throws if the engine breaks it. */
export type Contract = Readonly<Record<string, (engine: Engine) => void>>;

export interface Case {
  readonly label: string;
  readonly inputs: Values<Grid>;
  readonly routine: Routine;
}

const TOLERANCE = { float64: 1e-13, float32: 2e-5 };

export function demand(holds: boolean, failure: string): void {
  if (!holds) throw new Error(failure);
}

export const normalGrid = (random: Random, rows: number, columns: number): Grid => grid(rows, columns, random.normal);

/** On a coarse grid, so that float32 holds every value and orders it as float64 does. */
export const positiveGrid = (random: Random, rows: number, columns: number): Grid =>
  grid(rows, columns, () => 0.5 + random.integer(2048) / 1024);

/** The largest difference, relative to the largest expected value. Values that are not finite must be the same. */
export function relativeError({ rows, columns, data }: Matrix, expected: Grid): number {
  if (rows !== expected.length || columns !== expected[0].length) return Infinity;
  const values = expected.flat();
  const scale = values.filter(Number.isFinite).reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-300);
  return (
    values.reduce(
      (worst, value, i) => (Object.is(data[i], value) ? worst : Math.max(worst, Math.abs(data[i] - value))),
      0,
    ) / scale
  );
}

/**
 * Checks each case against the reference. They are the routines of one program, which an engine compiles once. Each
 * runs twice, since an engine may replay the second run, and a result with an input's name replaces that input.
 */
export function demandAgreement(engine: Engine, cases: readonly Case[], slack = 1): void {
  const tagged = <Value>(index: number, values: Values<Value>): [string, Value][] =>
    Object.entries(values).map(([name, value]) => [`${index} ${name}`, value]);
  const inputs = cases.map((one) => mapValues(one.inputs, (values) => toMatrix(values)));
  const routines = cases.map(({ routine }, index): [number, Routine] => [
    index,
    (ops, all) =>
      Object.fromEntries(
        tagged(
          index,
          routine(
            ops,
            mapValues(inputs[index], (_, name) => all[`${index} ${name}`]),
          ),
        ),
      ),
  ]);
  const variables = Object.fromEntries(inputs.flatMap((matrices, index) => tagged(index, matrices)));
  const machine = engine.load(record(variables, Object.fromEntries(routines)));

  cases.forEach(({ label, routine, inputs: given }, index) => {
    const expected = routine(reference, given);
    for (const run of ["first", "second"]) {
      for (const name in expected) {
        const shape = reference.shape(expected[name]);
        machine.write(`${index} ${name}`, new Float64Array(shape.rows * shape.columns).fill(-7));
      }
      for (const [name, { data }] of tagged(index, inputs[index])) machine.write(name, data);
      machine.run(`${index}`);
      for (const name in expected) {
        const error = relativeError(machine.read(`${index} ${name}`), expected[name]);
        demand(error < slack * TOLERANCE[engine.precision], `${label}: "${name}" is off by ${error} in the ${run} run`);
      }
    }
  });
}
