import type { Matrix } from "@sparsetune/linalg";
import { Kernel } from "../../assembly/opcodes";
import type { Layout } from "../backend/layout";
import { joinCopies, type Placed } from "../backend/place";
import type { Node } from "../graph";
import { encodeChain, encodeCopies } from "./encode-chain";
import type { Task } from "./fuse";
import type { Panels } from "./panels";
import { type PosteriorData, prefersRowForm } from "./posterior-data";
import { words } from "./words";

export interface Context {
  readonly layout: Layout;
  readonly panels: Panels;
  posteriorData(matrix: Matrix, rowForm: boolean): PosteriorData;
}

/** The words of a task's instructions. */
export function encode(
  task: Task,
  locate: (node: Node) => Placed,
  { layout, panels, posteriorData }: Context,
): number[] {
  const { node, chain, sum, term } = task;
  const out = locate(task.outputs[0]);
  if (chain) {
    const summing = sum && { sums: locate(sum.node), weights: sum.weights && locate(sum.weights) };
    return encodeChain(layout, chain.elements, out, chain.operands.map(locate), summing);
  }
  const operands = task.operands.map(locate);
  const { operation } = node;
  switch (operation.kind) {
    case "rowSum":
      if (!term) return words(Kernel.RowSum, out, operands);
      return words(term.operation.kind === "log" ? Kernel.RowSumOfLogs : Kernel.RowInnerProduct, out, operands);
    case "columnSum":
      return words(Kernel.ColumnSum, out, operands);
    case "matmul":
      return (
        panels.encode(node, out, operands) ??
        words(Kernel.Matmul, out, operands, [Number(operation.transposeA), Number(operation.transposeB)])
      );
    case "posterior":
    case "posteriorAdjoint": {
      const isAdjoint = operation.kind === "posteriorAdjoint";
      const rowForm = !isAdjoint && prefersRowForm(operation.matrix);
      const { matrix, prepared, scratch } = posteriorData(operation.matrix, rowForm);
      const forward = rowForm ? Kernel.PosteriorByRows : Kernel.PosteriorByColumns;
      return words(isAdjoint ? Kernel.PosteriorAdjoint : forward, out, operands, [matrix, prepared, scratch]);
    }
    case "slice": {
      const address = operands[0].address + operation.start * layout.bytesPerValue;
      return encodeCopies(layout, [{ to: out, from: { ...out, address } }]);
    }
    case "join":
      return encodeCopies(layout, joinCopies(out, operands, layout.bytesPerValue));
    default:
      throw new TypeError(`The cpu engine has no operation "${operation.kind}"`);
  }
}
