// Cuts a routine into steps. Element-wise operations and row sums with the same number of rows share one kernel.
import type { Graph, Node, Step } from "@sparsetune/compute/backend";
import { chunks } from "./chunks";
import { EXPRESSIONS } from "./kernels/expressions";

/** Operations that share a kernel, each after its inputs, or one operation that has its own. */
export interface Group extends Step {
  readonly nodes: readonly Node[];
}

/** Each operation brings at most four of a kernel's 512 parameters. */
const LARGEST_GROUP = 96;

/** A slice or a reshaping: it reads its input from memory, in rows of its own length. */
export function isView({ operation, inputs }: Node): boolean {
  return operation.kind === "slice" || (operation.kind === "join" && inputs.length === 1);
}

export function isFusible(node: Node): boolean {
  return node.operation.kind in EXPRESSIONS || node.operation.kind === "rowSum" || isView(node);
}

export function schedule({ nodes, results }: Graph): Group[] {
  // An operation runs at the level of its inputs if one kernel can do both, and otherwise at the next.
  const levelOf = new Map<Node, number>();
  const levels: Map<unknown, Node[]>[] = [];
  for (const node of nodes) {
    if (node.inputs.length === 0) continue;
    const joins = (input: Node): boolean =>
      isFusible(node) && !isView(node) && isFusible(input) && input.rows === node.rows;
    const level = node.inputs.reduce(
      (latest, input) =>
        levelOf.has(input) ? Math.max(latest, (levelOf.get(input) as number) + Number(!joins(input))) : latest,
      0,
    );
    levelOf.set(node, level);
    levels[level] ??= new Map();
    const key = isFusible(node) ? node.rows : node;
    if (!levels[level].get(key)?.push(node)) levels[level].set(key, [node]);
  }

  const groups = levels.flatMap((level) => [...level.values()].flatMap((all) => chunks(all, LARGEST_GROUP)));
  const operands = groups.map((group) =>
    [...new Set(group.flatMap(({ inputs }) => inputs))].filter((input) => !group.includes(input)),
  );
  const shared = new Set([...operands.flat(), ...Object.values(results)]);
  return groups.map((group, index) => {
    const loops = loopsOf(group);
    // A row is too long to keep in registers from one loop to the next.
    const isReadLater = (node: Node): boolean =>
      node.columns > 1 && group.some((user) => user.inputs.includes(node) && loops.get(user) !== loops.get(node));
    return {
      nodes: group,
      operands: operands[index],
      outputs: group.filter((node) => shared.has(node) || isReadLater(node)),
    };
  });
}

/** A pass along the row, or, with one column, work that is done once for the row. */
export interface Loop {
  /** What needs a sum waits for the phase after it. */
  readonly phase: number;
  readonly columns: number;
  readonly nodes: Node[];
}

/** The loop in which each of a group's operations runs. */
export function loopsOf(group: readonly Node[]): Map<Node, Loop> {
  const loops = new Map<string, Loop>();
  const loopOf = new Map<Node, Loop>();
  const isSum = (node: Node): boolean => node.operation.kind === "rowSum";
  for (const node of group) {
    const ready = node.inputs.map((input) =>
      loopOf.has(input) ? (loopOf.get(input) as Loop).phase + Number(isSum(input)) : 0,
    );
    const [phase, { columns }] = [Math.max(...ready), isSum(node) ? node.inputs[0] : node];
    const loop = loops.get(`${phase} ${columns}`) ?? { phase, columns, nodes: [] };
    loops.set(`${phase} ${columns}`, loop);
    loopOf.set(node, loop);
    loop.nodes.push(node);
  }
  return loopOf;
}
