import { Element } from "../../assembly/opcodes";
import type { BinaryName, UnaryName } from "../arithmetic";
import type { Node } from "../graph";
import { sizeOf } from "../shapes";

/** Element-wise operations that one kernel does in a single pass, from the innermost on. Each takes one operand more. */
export interface Chain {
  readonly elements: readonly Element[];
  readonly operands: readonly Node[];
}

const ELEMENTS: Record<BinaryName | UnaryName | "broadcast", Element> = {
  broadcast: Element.Keep,
  add: Element.Add,
  sub: Element.Sub,
  mul: Element.Mul,
  div: Element.Div,
  max: Element.Max,
  min: Element.Min,
  greater: Element.Greater,
  sqrt: Element.Sqrt,
  exp: Element.Exp,
  log: Element.Log,
  tanh: Element.Tanh,
};
const REVERSED: Partial<Record<Element, Element>> = { [Element.Sub]: Element.SubFrom, [Element.Div]: Element.DivInto };
const LINKS = [Element.Add, Element.Sub, Element.Mul, Element.Div];
const AFTER_PRODUCT = [Element.Add, Element.Sub, Element.SubFrom];

export function isElementwise({ operation }: Node): boolean {
  return operation.kind in ELEMENTS;
}

/** The longest chain that ends in this node and has a kernel: any two of + − × ÷, or a b ± c and one more. */
export function chainTo(node: Node, isPrivate: (input: Node) => boolean): Chain {
  return chainsTo(node, isPrivate, 3)
    .filter(
      ({ elements }) => elements.length < 3 || (elements[0] === Element.Mul && AFTER_PRODUCT.includes(elements[1])),
    )
    .reduce((longest, chain) => (chain.elements.length > longest.elements.length ? chain : longest));
}

function chainsTo(node: Node, isPrivate: (input: Node) => boolean, most: number): Chain[] {
  const own = elementOf(node);
  const operands = node.inputs.map(beforeBroadcast);
  const longer = node.inputs.flatMap((input, side) => {
    const links = LINKS.includes(own) && LINKS.includes(elementOf(input));
    if (most === 1 || !links || !isPrivate(input) || sizeOf(input) !== sizeOf(node)) return [];
    return chainsTo(input, isPrivate, most - 1).map((inner) => ({
      elements: [...inner.elements, (side === 1 && REVERSED[own]) || own],
      operands: [...inner.operands, operands[1 - side]],
    }));
  });
  return [{ elements: [own], operands }, ...longer];
}

function elementOf({ operation }: Node): Element {
  return ELEMENTS[operation.kind as keyof typeof ELEMENTS];
}

/** Element-wise kernels broadcast by themselves. */
export function beforeBroadcast(node: Node): Node {
  return node.operation.kind === "broadcast" ? beforeBroadcast(node.inputs[0]) : node;
}
