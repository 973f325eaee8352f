import { mapValues } from "@sparsetune/compute";
import { expectNumber, type Matrix, type MatrixLike, row, toMatrix, zeros } from "@sparsetune/linalg";
import type { Recurrence } from "../recurrence";

/** Signals and their measurements, one per row. With `noiseVariance` the solver is told it; without, it estimates it. */
export interface Examples {
  readonly x: MatrixLike;
  readonly y: MatrixLike;
  readonly noiseVariance?: number;
}

/** Examples in the solver's own units, under the names of the variables that they are written to. */
export type Table = Readonly<Record<string, Matrix>> & { readonly truth: Matrix };

export function tabulateExamples(groups: Examples | readonly Examples[], solver: Recurrence, name: string): Table {
  const checked = [groups].flat().map((group) => check(group, solver, name));
  if (checked.length === 0) throw new RangeError(`${name} is empty`);
  const told = checked.filter(({ noiseVariance }) => noiseVariance !== undefined).length;
  if (told > 0 && told < checked.length) throw new RangeError(`Give noiseVariance for all of ${name}, or for none`);

  const count = checked.reduce((sum, { x }) => sum + x.rows, 0);
  const [truth, y, noise] = [zeros(count, solver.coefficients), zeros(count, solver.measurements), zeros(count, 1)];
  let next = 0;
  for (const group of checked) {
    for (let i = 0; i < group.x.rows; i++, next++) {
      const units = solver.unitsOf(row(group.y, i));
      row(truth, next).set(row(group.x, i).map((value) => value / units.x));
      row(y, next).set(row(group.y, i).map((value) => value / units.y));
      noise.data[next] = (group.noiseVariance ?? 0) / units.y / units.y;
    }
  }
  return told > 0 ? { truth, y, noiseVariance: noise } : { truth, y };
}

/** Every fifth row for validation, and the rest for training. */
export function holdOut(table: Table): { training: Table; validation: Table } {
  const all = Array.from({ length: table.truth.rows }, (_, i) => i);
  if (all.length < 5)
    throw new RangeError("training needs at least 5 examples, so that one can be held out for validation");
  const part = (chosen: number[]): Table =>
    mapValues(table, (source) => {
      const target = zeros(chosen.length, source.columns);
      return { ...target, data: gatherRows(source, chosen, target) };
    }) as Table;
  return { training: part(all.filter((i) => i % 5 < 4)), validation: part(all.filter((i) => i % 5 === 4)) };
}

/** Copies the chosen rows into `target`. A short batch is filled up with its first row. */
export function gatherRows(source: Matrix, chosen: ArrayLike<number>, target: Matrix): Float64Array {
  for (let i = 0; i < target.rows; i++) target.data.set(row(source, chosen[i] ?? chosen[0]), i * target.columns);
  return target.data;
}

function check(examples: Examples, solver: Recurrence, name: string): Examples & { x: Matrix; y: Matrix } {
  const [x, y] = [toMatrix(examples?.x, `${name}.x`), toMatrix(examples?.y, `${name}.y`)];
  if (x.rows !== y.rows || x.columns !== solver.coefficients || y.columns !== solver.measurements) {
    throw new RangeError(
      `${name} needs as many rows of ${solver.coefficients} in x as rows of ${solver.measurements} in y, ` +
        `but x is ${x.rows} × ${x.columns} and y is ${y.rows} × ${y.columns}`,
    );
  }
  const { noiseVariance = solver.noiseVariance } = examples;
  if (noiseVariance !== undefined) expectNumber(noiseVariance, `${name}.noiseVariance`, { min: 0 });
  return { x, y, noiseVariance };
}
