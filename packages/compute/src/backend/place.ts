// Gives every value of a program a fixed address, for engines that run it from one block of memory.
import { mapValues, type Shape } from "../arithmetic";
import { type Precision, TINY } from "../engine";
import type { Graph, Node, Program } from "../graph";
import { sizeOf } from "../shapes";
import { Layout } from "./layout";

export interface Placed extends Shape {
  readonly address: number;
}

/** The variables lie together, from the origin to `variablesEnd`. */
export interface Memory {
  readonly layout: Layout;
  readonly variables: Readonly<Record<string, Placed>>;
  readonly variablesEnd: number;
}

/** A kernel call, by the values that it reads from memory and those that it stores. */
export interface Step {
  readonly operands: readonly Node[];
  readonly outputs: readonly Node[];
  /** The operands whose memory the first output may take over, if nothing reads them later. */
  readonly overwritable?: readonly Node[];
}

export interface Copy {
  readonly to: Placed;
  readonly from: Placed;
}

/** What an engine does with a routine's parts, in order. */
export interface Emitter<S extends Step> {
  step(step: S, locate: (node: Node) => Placed): void;
  /** None of the copies reads what another writes. */
  copy(copies: readonly Copy[]): void;
}

export function placeVariables(program: Program, precision: Precision, origin: number): Memory {
  const layout = new Layout(origin, precision);
  const variables = mapValues(program.variables, (shape) => at(layout.reserve(layout.bytesOf(shape)), shape));
  return { layout, variables, variablesEnd: layout.end };
}

/** No step's output shares memory with one of its operands, unless the step allows it. */
export function placeRoutine<S extends Step>(
  graph: Graph,
  steps: readonly S[],
  memory: Memory,
  emit: Emitter<S>,
): void {
  const { layout, variables } = memory;
  const results = Object.entries(graph.results);
  const lastUse = lastUses(steps, Object.values(graph.results));
  const lastRead = new Map<string, number>();
  for (const [{ operation }, index] of lastUse) if (operation.kind === "variable") lastRead.set(operation.name, index);

  const placed = new Map<Node, Placed>();
  const borrowed = new Set<Node>();
  const locate = (node: Node): Placed => placed.get(node) ?? at(leafAddress(node, memory), node);
  const release = (node: Node): void => {
    if (borrowed.delete(node)) layout.release(locate(node).address, layout.bytesOf(node));
  };

  // A variable that is assigned to another is set aside first, since it may itself be assigned.
  const setAside = new Map<Node, Placed>();
  for (const [, node] of results) {
    if (node.operation.kind === "variable") setAside.set(node, at(layout.reserve(layout.bytesOf(node)), node));
  }
  emit.copy([...setAside].map(([node, to]) => ({ to, from: locate(node) })));

  const targets = new Map(results.map(([name, node]) => [node, name]));
  function placeOutput(node: Node, index: number, overwritable: readonly Node[] = []): Placed {
    const target = targets.get(node);
    const spent = overwritable.filter((operand) => lastUse.get(operand) === index);
    if (target !== undefined) {
      // A result goes straight to its variable once the old value is no longer read.
      const isFree =
        (lastRead.get(target) ?? -1) < index || spent.some((old) => locate(old).address === variables[target].address);
      if (isFree) return variables[target];
    }
    borrowed.add(node);
    const donor = spent.find((operand) => borrowed.has(operand));
    if (!donor) return at(layout.borrow(layout.bytesOf(node)), node);
    borrowed.delete(donor);
    return locate(donor);
  }

  steps.forEach((step, index) => {
    step.outputs.forEach((node, k) => {
      placed.set(node, placeOutput(node, index, k === 0 ? step.overwritable : undefined));
    });
    emit.step(step, locate);
    for (const node of [...step.operands, ...step.outputs]) if ((lastUse.get(node) ?? index) === index) release(node);
  });

  const copies = results.map(([name, node]) => ({ to: variables[name], from: setAside.get(node) ?? locate(node) }));
  emit.copy(copies.filter(({ to, from }) => to !== from));
  for (const node of borrowed) release(node);
}

/** The copies that lay a join's parts end to end. */
export function joinCopies(out: Placed, parts: readonly Placed[], bytesPerValue: number): Copy[] {
  let next = out.address;
  return parts.map((from) => {
    const to = at(next, from);
    next += sizeOf(from) * bytesPerValue;
    return { to, from };
  });
}

/** The index of the last step that reads each value. Results are read after all of them. */
function lastUses(steps: readonly Step[], results: readonly Node[]): Map<Node, number> {
  const lastUse = new Map<Node, number>();
  steps.forEach(({ operands }, index) => {
    for (const operand of operands) lastUse.set(operand, index);
  });
  for (const node of results) if (node.inputs.length > 0) lastUse.set(node, steps.length);
  return lastUse;
}

function leafAddress({ operation }: Node, { layout, variables }: Memory): number {
  if (operation.kind === "variable") return variables[operation.name].address;
  if (operation.kind === "number") return layout.constant(operation.value);
  return layout.constant(operation.kind === "matrix" ? operation.matrix : TINY[layout.precision]);
}

function at(address: number, { rows, columns }: Shape): Placed {
  return { address, rows, columns };
}
