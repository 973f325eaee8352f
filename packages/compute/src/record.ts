import { expectCount } from "@sparsetune/linalg";
import { type Arithmetic, mapValues, type Shape, type Values } from "./arithmetic";
import type { Graph, Node, Program } from "./graph";
import { createRecorder } from "./recorder";
import { broadcastsTo, formatShape } from "./shapes";

/** A pure function from the variables to the ones that it assigns. */
export type Routine = <T>(ops: Arithmetic<T>, variables: Values<T>) => Values<T>;

/**
 * Runs each routine once, in order, to record what it does. `inputs` are the variables that the caller
 * writes. A result under a new name becomes a variable too, which later routines can read.
 */
export function record<Name extends string>(
  inputs: Readonly<Record<string, Shape>>,
  routines: Readonly<Record<Name, Routine>>,
): Program<Name> {
  const variables: Record<string, Shape> = mapValues(inputs, ({ rows, columns }, name) => ({
    rows: expectCount(rows, `The rows of ${name}`),
    columns: expectCount(columns, `The columns of ${name}`),
  }));
  return { variables, routines: mapValues(routines, (routine) => recordRoutine(routine, variables)) };
}

function recordRoutine(routine: Routine, variables: Record<string, Shape>): Graph {
  const { ops, nodes, variable } = createRecorder();
  const before = mapValues(variables, (shape, name) => variable(name, shape));
  const results: Record<string, Node> = {};
  for (const [name, value] of Object.entries(routine(ops, before))) {
    if (value === before[name]) continue;
    variables[name] ??= ops.shape(value);
    if (!broadcastsTo(value, variables[name])) {
      throw new RangeError(`${name} is ${formatShape(variables[name])}, and cannot take a ${formatShape(value)} value`);
    }
    results[name] = ops.broadcast(value, variables[name]);
  }
  return { nodes: neededFor(Object.values(results), nodes), results };
}

function neededFor(results: readonly Node[], nodes: readonly Node[]): Node[] {
  const needed = new Set(results);
  for (let id = nodes.length - 1; id >= 0; id--) {
    if (needed.has(nodes[id])) for (const input of nodes[id].inputs) needed.add(input);
  }
  return nodes.filter((node) => needed.has(node));
}
