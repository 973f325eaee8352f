import { expectToFit, type Matrix } from "@sparsetune/linalg";
import { INSTRUCTION_WORDS } from "../../assembly/opcodes";
import { type LinearMap, mapValues } from "../arithmetic";
import type { Precision } from "../engine";
import type { Graph, Node, Program } from "../graph";
import { type Context, encode, encodeCopy, type Placed } from "./encode";
import { fuse, type Task } from "./fuse";
import { Layout, type Segment } from "./layout";
import { type PosteriorData, storePosteriorData } from "./posterior-data";

const TINY: Record<Precision, number> = { float64: 1e-100, float32: 1e-30 };

/** A map that the host applies to each row of a value. */
export interface HostCall {
  readonly apply: LinearMap["forward"];
  readonly from: Placed;
  readonly to: Placed;
}

/** A run of instructions, and the call that interrupts it. */
export interface Stage {
  readonly address: number;
  readonly count: number;
  readonly call?: HostCall;
}

/** A program with every value at a fixed address. The variables lie together, from the origin on. */
export interface Executable {
  readonly precision: Precision;
  readonly variables: Readonly<Record<string, Placed>>;
  readonly variablesEnd: number;
  readonly routines: Readonly<Record<string, readonly Stage[]>>;
  readonly segments: readonly Segment[];
  readonly end: number;
}

interface Compilation extends Context {
  readonly precision: Precision;
  readonly layout: Layout;
  readonly variables: Executable["variables"];
}

export function compile(program: Program, precision: Precision, origin: number): Executable {
  const bytesPerValue = precision === "float64" ? 8 : 4;
  const layout = new Layout(origin, bytesPerValue);
  const variables = mapValues(program.variables, (shape) => ({
    ...shape,
    address: layout.reserve(layout.bytesOf(shape)),
  }));
  const variablesEnd = layout.end;

  const stored = [new Map<Matrix, PosteriorData>(), new Map<Matrix, PosteriorData>()];
  function posteriorData(matrix: Matrix, rowForm: boolean): PosteriorData {
    const known = stored[Number(rowForm)];
    const data = known.get(matrix) ?? storePosteriorData(layout, matrix, rowForm);
    known.set(matrix, data);
    return data;
  }

  const routines = mapValues(program.routines, (graph) =>
    compileRoutine(graph, { precision, bytesPerValue, layout, variables, posteriorData }),
  );
  expectToFit(layout.end);
  return { precision, variables, variablesEnd, routines, segments: layout.segments, end: layout.end };
}

function compileRoutine(graph: Graph, compilation: Compilation): Stage[] {
  const { layout, variables } = compilation;
  const results = Object.entries(graph.results);
  const tasks = fuse(graph);
  const lastUse = lastUses(tasks, Object.values(graph.results));
  const lastRead = new Map<string, number>();
  for (const [{ operation }, index] of lastUse) if (operation.kind === "variable") lastRead.set(operation.name, index);

  const placed = new Map<Node, Placed>();
  const borrowed = new Set<Node>();
  const locate = (node: Node): Placed => placed.get(node) ?? at(leafAddress(node, compilation), node);
  const code: number[] = [];
  const stages: Stage[] = [];
  const endStage = (call?: HostCall): void => {
    const words = new Int32Array(code.splice(0));
    stages.push({ address: layout.store(words, "int32"), count: words.length / INSTRUCTION_WORDS, call });
  };

  // A variable that is assigned to another is set aside first, since it may itself be assigned.
  const sources = results.map(([, node]) => {
    if (node.operation.kind !== "variable") return undefined;
    const copy = at(layout.reserve(layout.bytesOf(node)), node);
    code.push(...encodeCopy(copy, locate(node)));
    return copy;
  });

  const targets = new Map(results.map(([name, node]) => [node, name]));
  tasks.forEach((task, index) => {
    const { node, operands } = task;
    const target = targets.get(node);
    // A result goes straight to its variable once the old value is no longer read.
    const isDirect = target !== undefined && (lastRead.get(target) ?? -1) < index;
    const out = isDirect ? variables[target] : at(layout.borrow(layout.bytesOf(node)), node);
    if (!isDirect) borrowed.add(node);
    placed.set(node, out);
    const { operation } = node;
    if (operation.kind === "apply")
      endStage({ apply: (values) => operation.map[operation.direction](values), from: locate(operands[0]), to: out });
    else code.push(...encode(task, out, operands.map(locate), compilation));
    for (const operand of operands) {
      if (lastUse.get(operand) !== index || !borrowed.delete(operand)) continue;
      layout.release(locate(operand).address, layout.bytesOf(operand));
    }
  });

  results.forEach(([name, node], index) => {
    const source = sources[index] ?? locate(node);
    if (source !== variables[name]) code.push(...encodeCopy(variables[name], source));
  });
  for (const node of borrowed) layout.release(locate(node).address, layout.bytesOf(node));
  endStage();
  return stages;
}

/** The index of the last task that reads each value. Results are read after all of them. */
function lastUses(tasks: readonly Task[], results: readonly Node[]): Map<Node, number> {
  const lastUse = new Map<Node, number>();
  tasks.forEach(({ operands }, index) => {
    for (const operand of operands) lastUse.set(operand, index);
  });
  for (const node of results) if (node.inputs.length > 0) lastUse.set(node, tasks.length);
  return lastUse;
}

function leafAddress({ operation }: Node, { layout, variables, precision }: Compilation): number {
  if (operation.kind === "variable") return variables[operation.name].address;
  if (operation.kind === "number") return layout.constant(operation.value);
  return layout.constant(operation.kind === "matrix" ? operation.matrix : TINY[precision]);
}

function at(address: number, { rows, columns }: Node): Placed {
  return { address, rows, columns };
}
