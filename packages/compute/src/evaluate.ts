import { type Matrix, type MatrixLike, toMatrix } from "@sparsetune/linalg";
import { fromNames, mapValues } from "./arithmetic";
import { type EngineChoice, toEngine } from "./choose";
import { type Routine, record } from "./record";

/** Runs a routine once on the given inputs. To run one many times, `record` and `load` it once instead. */
export function evaluate(
  engine: EngineChoice,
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
  const machine = toEngine(engine).load(program);
  for (const [name, { data }] of Object.entries(matrices)) machine.write(name, data);
  machine.run("routine");
  return fromNames(names, (name) => machine.read(`result ${name}`));
}
