import type { Step } from "../backend/place";
import type { Graph, Node } from "../graph";
import { sameShape } from "../shapes";
import { beforeBroadcast, type Chain, chainTo, isElementwise } from "./chain";

/** One kernel call. It computes `node`, and perhaps operations beneath it that nothing else uses. */
export interface Task extends Step {
  readonly node: Node;
  readonly chain?: Chain;
  readonly sum?: Sum;
  /** The product or logarithm whose rows a `rowSum` adds up as it goes. */
  readonly term?: Node;
}

/** The row sums of a chain's values, times any weights, which it takes in the same pass. */
interface Sum {
  readonly node: Node;
  readonly weights?: Node;
}

/** Turns a graph into kernel calls, joining operations wherever one kernel does them in a single pass. */
export function fuse({ nodes, results }: Graph): Task[] {
  const uses = new Map<Node, number>();
  for (const node of [...nodes.flatMap(({ inputs }) => inputs), ...Object.values(results)]) {
    uses.set(node, (uses.get(node) ?? 0) + 1);
  }
  const isPrivate = (input: Node): boolean => uses.get(input) === 1;

  const tasks: Task[] = [];
  const needed = new Set(Object.values(results));
  const sums = new Map<Node, Sum>();
  // From the last node back, so that a node that was absorbed is never needed.
  for (const node of nodes.toReversed()) {
    if (!needed.has(node) || node.inputs.length === 0) continue;
    const [host, weights] = node.operation.kind === "rowSum" ? factorsOf(node.inputs[0], isPrivate) : [];
    if (host && !sums.has(host)) {
      sums.set(host, { node, weights });
      needed.add(host);
      continue;
    }
    const task = isElementwise(node) ? chainTask(node, isPrivate, sums.get(node)) : ownTask(node, isPrivate);
    for (const operand of task.operands) needed.add(operand);
    tasks.push(task);
  }
  return tasks.reverse();
}

/** The element-wise node whose kernel can add up the term's rows, and its weights, which must be known by then. */
function factorsOf(term: Node, isPrivate: (input: Node) => boolean): [host?: Node, weights?: Node] {
  const { kind } = term.operation;
  if (isPrivate(term) && kind === "log") return [];
  if (!isPrivate(term) || kind !== "mul") return isElementwise(term) ? [term] : [];
  const [early, late] = term.inputs.toSorted((a, b) => a.id - b.id);
  return isElementwise(late) && sameShape(late, term) ? [late, beforeBroadcast(early)] : [];
}

function chainTask(node: Node, isPrivate: (input: Node) => boolean, sum: Sum | undefined): Task {
  const chain = chainTo(node, isPrivate);
  const weights = sum?.weights && sum.weights !== node ? [sum.weights] : [];
  return {
    node,
    chain,
    sum,
    operands: [...chain.operands, ...weights],
    outputs: sum ? [node, sum.node] : [node],
    overwritable: chain.operands.filter((operand) => sameShape(operand, node) && operand !== sum?.weights),
  };
}

function ownTask(node: Node, isPrivate: (input: Node) => boolean): Task {
  const { kind } = node.operation;
  const { inputs } = node;
  const task = { node, operands: inputs, outputs: [node] };
  if (kind === "rowSum" && isPrivate(inputs[0])) {
    const [term] = inputs;
    const isInnerProduct =
      term.operation.kind === "mul" && term.inputs.every(({ columns }) => columns === term.columns);
    if (isInnerProduct || term.operation.kind === "log") return { ...task, term, operands: term.inputs };
  }
  // The kernel factors a shared ridge once.
  if (kind === "posterior" && beforeBroadcast(inputs[1]).columns === node.columns) {
    return { ...task, operands: [inputs[0], beforeBroadcast(inputs[1])] };
  }
  return task;
}
