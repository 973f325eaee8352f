import type { Precision } from "@sparsetune/compute";
import { applyToRows, type BinaryName, type Node, sizeOf, type UnaryName } from "@sparsetune/compute/backend";
import type { Matrix } from "@sparsetune/linalg";
import type { Handle } from "./node/addon";
import { posterior } from "./posterior";
import { flag, type Scope } from "./scope";

const ELEMENTWISE: Readonly<Record<Exclude<BinaryName, "greater"> | UnaryName, string>> = {
  add: "AddV2",
  sub: "Sub",
  mul: "Mul",
  div: "RealDiv",
  max: "Maximum",
  min: "Minimum",
  sqrt: "Sqrt",
  exp: "Exp",
  log: "Log",
  tanh: "Tanh",
};

export interface Context {
  readonly precision: Precision;
  /** The tensor of a constant, which the caller keeps. */
  constant(matrix: Matrix, precision: Precision): Handle;
}

/** A new tensor with the value of a node that has inputs. */
export function compute(scope: Scope, node: Node, inputs: readonly Handle[], { precision, constant }: Context): Handle {
  const { operation } = node;
  const shape = [node.rows, node.columns];
  const flat = (tensor: Handle): Handle => scope.reshape(tensor, [-1]);
  switch (operation.kind) {
    case "greater":
      return scope.cast(scope.op("Greater", inputs), precision);
    case "broadcast":
      return scope.op("BroadcastTo", [inputs[0], scope.integers(shape)]);
    case "rowSum":
      return scope.sum(inputs[0], 1);
    case "columnSum":
      return scope.sum(inputs[0], 0);
    case "matmul":
      return scope.op(
        "MatMul",
        inputs,
        flag("transpose_a", operation.transposeA),
        flag("transpose_b", operation.transposeB),
      );
    case "slice":
      return scope.reshape(scope.slice(flat(inputs[0]), operation.start, [sizeOf(node)]), shape);
    case "join":
      return scope.reshape(scope.concatenate(inputs.map(flat), precision), shape);
    case "apply":
      return scope.upload(applyToRows(operation, scope.download(inputs[0], precision)), shape, precision);
    case "posterior":
    case "posteriorAdjoint":
      return posterior(scope, node, operation.matrix, constant(operation.matrix, "float64"), inputs, precision);
    default:
      return scope.op(ELEMENTWISE[operation.kind as keyof typeof ELEMENTWISE], inputs);
  }
}
