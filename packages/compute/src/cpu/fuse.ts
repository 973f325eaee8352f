import { BINARY_NAMES, UNARY_NAMES } from "../arithmetic";
import type { Graph, Node } from "../graph";
import { sizeOf } from "../shapes";

/** One kernel call. It computes `node`, and perhaps an operation beneath it that nothing else uses. */
export interface Task {
  readonly node: Node;
  readonly absorbed?: Node;
  /** Whether the absorbed operation is the node's second operand. */
  readonly reversed?: boolean;
  readonly operands: readonly Node[];
}

const ELEMENTWISE = new Set<string>([...BINARY_NAMES, ...UNARY_NAMES, "broadcast"]);
const PAIRABLE = new Set<string>(["add", "sub", "mul", "div"]);

/** Turns a graph into kernel calls, joining two operations wherever one kernel does both in a single pass. */
export function fuse({ nodes, results }: Graph): Task[] {
  const uses = new Map<Node, number>();
  for (const node of [...nodes.flatMap(({ inputs }) => inputs), ...Object.values(results)]) {
    uses.set(node, (uses.get(node) ?? 0) + 1);
  }

  const tasks: Task[] = [];
  const needed = new Set(Object.values(results));
  // From the last node back, so that a node that was absorbed is never needed.
  for (const node of nodes.toReversed()) {
    if (!needed.has(node) || node.inputs.length === 0) continue;
    const task = taskFor(node, (input) => uses.get(input) === 1);
    for (const operand of task.operands) needed.add(operand);
    tasks.push(task);
  }
  return tasks.reverse();
}

function taskFor(node: Node, isPrivate: (input: Node) => boolean): Task {
  const { kind } = node.operation;
  const { inputs } = node;
  if (PAIRABLE.has(kind)) {
    const side = inputs.findIndex(
      (input) => PAIRABLE.has(input.operation.kind) && isPrivate(input) && sizeOf(input) === sizeOf(node),
    );
    if (side >= 0) {
      const operands = [...inputs[side].inputs, inputs[1 - side]].map(beforeBroadcast);
      return { node, absorbed: inputs[side], reversed: side === 1, operands };
    }
  }
  if (kind === "rowSum" && isPrivate(inputs[0])) {
    const [term] = inputs;
    const isInnerProduct =
      term.operation.kind === "mul" && term.inputs.every(({ columns }) => columns === term.columns);
    if (isInnerProduct || term.operation.kind === "log") return { node, absorbed: term, operands: term.inputs };
  }
  // The kernel factors a shared ridge once.
  if (kind === "posterior" && beforeBroadcast(inputs[1]).columns === node.columns) {
    return { node, operands: [inputs[0], beforeBroadcast(inputs[1])] };
  }
  return { node, operands: ELEMENTWISE.has(kind) ? inputs.map(beforeBroadcast) : inputs };
}

/** Element-wise kernels broadcast by themselves. */
function beforeBroadcast(node: Node): Node {
  return node.operation.kind === "broadcast" ? beforeBroadcast(node.inputs[0]) : node;
}
