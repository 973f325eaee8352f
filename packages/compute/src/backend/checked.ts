import { expectNumber } from "@sparsetune/linalg";
import type { Shape } from "../arithmetic";
import type { Machine } from "../engine";
import type { Program } from "../graph";
import { formatShape, sizeOf } from "../shapes";

/** The part of a machine that each engine writes. It may trust its arguments. */
export interface Runner {
  write(variable: string, values: ArrayLike<number>): void;
  run(routine: string, times: number): void;
  /** A copy of the variable's values. */
  read(variable: string): Float64Array;
}

export function checkedMachine({ variables, routines }: Program, runner: Runner): Machine {
  const routineNames = new Set(Object.keys(routines));
  function shapeOf(variable: string): Shape {
    if (Object.hasOwn(variables, variable)) return variables[variable];
    throw new RangeError(`The program has no variable "${variable}"; it has ${Object.keys(variables).join(", ")}`);
  }
  return {
    write(variable, values) {
      const shape = shapeOf(variable);
      if (values.length !== sizeOf(shape)) {
        throw new RangeError(`${variable} is ${formatShape(shape)}, and cannot take ${values.length} values`);
      }
      runner.write(variable, values);
    },
    run(routine, times = 1) {
      if (!routineNames.has(routine)) throw new RangeError(`The program has no routine "${routine}"`);
      runner.run(routine, expectNumber(times, "times", { min: 0, integer: true }));
    },
    read(variable) {
      const { rows, columns } = shapeOf(variable);
      return { rows, columns, data: runner.read(variable) };
    },
  };
}
