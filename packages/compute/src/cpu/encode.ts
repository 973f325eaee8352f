import type { Matrix } from "@sparsetune/linalg";
import { Element, Kernel } from "../../assembly/opcodes";
import type { BinaryName, UnaryName } from "../arithmetic";
import { type Copy, joinCopies, type Placed } from "../backend/place";
import { SCALAR, sameShape } from "../shapes";
import type { Task } from "./fuse";
import { type PosteriorData, prefersRowForm } from "./posterior-data";

export interface Context {
  readonly bytesPerValue: number;
  posteriorData(matrix: Matrix, rowForm: boolean): PosteriorData;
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

/** The words of a task's instruction. */
export function encode(
  { node, absorbed, reversed }: Task,
  out: Placed,
  operands: readonly Placed[],
  context: Context,
): number[] {
  const { operation } = node;
  switch (operation.kind) {
    case "rowSum":
      if (!absorbed) return words(Kernel.RowSum, out, operands);
      return words(absorbed.operation.kind === "log" ? Kernel.RowSumOfLogs : Kernel.RowInnerProduct, out, operands);
    case "columnSum":
      return words(Kernel.ColumnSum, out, operands);
    case "matmul":
      return words(Kernel.Matmul, out, operands, [Number(operation.transposeA), Number(operation.transposeB)]);
    case "posterior":
    case "posteriorAdjoint": {
      const isAdjoint = operation.kind === "posteriorAdjoint";
      const rowForm = !isAdjoint && prefersRowForm(operation.matrix);
      const { matrix, prepared, scratch } = context.posteriorData(operation.matrix, rowForm);
      const forward = rowForm ? Kernel.PosteriorByRows : Kernel.PosteriorByColumns;
      return words(isAdjoint ? Kernel.PosteriorAdjoint : forward, out, operands, [matrix, prepared, scratch]);
    }
    case "slice":
      return encodeCopy({
        to: out,
        from: { ...out, address: operands[0].address + operation.start * context.bytesPerValue },
      });
    case "join":
      // In this order, each copy overwrites what the one before it spilled.
      return joinCopies(out, operands, context.bytesPerValue).flatMap(encodeCopy);
    default: {
      const own = ELEMENTS[operation.kind as keyof typeof ELEMENTS];
      if (!absorbed) return encodeMap(own, Element.Keep, out, operands);
      const outer = reversed ? (REVERSED[own] ?? own) : own;
      return encodeMap(ELEMENTS[absorbed.operation.kind as BinaryName], outer, out, operands);
    }
  }
}

export function encodeCopy({ to, from }: Copy): number[] {
  return encodeMap(Element.Keep, Element.Keep, to, [from]);
}

function encodeMap(inner: Element, outer: Element, out: Placed, operands: readonly Placed[]): number[] {
  // Without a broadcast row or column, all rows are one long run.
  const isOneRun = operands.every((operand) => sameShape(operand, out) || sameShape(operand, SCALAR));
  const arrange = (value: Placed): Placed =>
    isOneRun ? { address: value.address, rows: 1, columns: value.rows * value.columns } : value;
  return words(Kernel.Map, arrange(out), operands.map(arrange), [inner, outer]);
}

function words(kernel: Kernel, out: Placed, operands: readonly Placed[], details: readonly number[] = []): number[] {
  const result = [kernel as number, details[0] ?? 0, details[1] ?? 0, details[2] ?? 0];
  for (const { address, rows, columns } of [out, operands[0], operands[1] ?? out, operands[2] ?? out]) {
    result.push(address, rows, columns);
  }
  return result;
}
