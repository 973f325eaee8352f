import { expectOptions, type Matrix } from "@sparsetune/linalg";
import {
  type Arithmetic,
  BINARY_NAMES,
  fromNames,
  type Operand,
  type Posterior,
  type Shape,
  UNARY_NAMES,
} from "./arithmetic";
import type { Node, Operation } from "./graph";
import { broadcastsTo, expectShape, formatShape, jointShape, productShape, SCALAR, sameShape, sizeOf } from "./shapes";

export interface Recorder {
  readonly ops: Arithmetic<Node>;
  readonly nodes: readonly Node[];
  variable(name: string, shape: Shape): Node;
}

/** An arithmetic that computes nothing: it checks shapes and lists the operations, each distinct one once. */
export function createRecorder(): Recorder {
  const nodes: Node[] = [];
  const known = new Map<unknown, Node>();

  function append(operation: Operation, inputs: readonly Node[], { rows, columns }: Shape): Node {
    const node = { id: nodes.length, operation, inputs, rows, columns };
    nodes.push(node);
    return node;
  }

  function once(key: unknown, operation: Operation, inputs: readonly Node[], shape: Shape): Node {
    const node = known.get(key) ?? append(operation, inputs, shape);
    known.set(key, node);
    return node;
  }

  function constant(value: number | Matrix): Node {
    if (typeof value === "number") return once(value, { kind: "number", value }, [], SCALAR);
    if (!value?.data) throw new TypeError("A constant must be a number or a Matrix; toMatrix converts nested arrays");
    return once(value, { kind: "matrix", matrix: value }, [], value);
  }

  function lift(operand: Operand<Node>): Node {
    if (typeof operand === "number") return constant(operand);
    if (operand && nodes[operand.id] === operand) return operand;
    throw new TypeError("An operand must be a number or a value of this routine; pass a matrix through constant()");
  }

  function broadcast(operand: Operand<Node>, shape: Shape): Node {
    const a = lift(operand);
    if (sameShape(a, shape)) return a;
    if (!broadcastsTo(a, shape)) throw new RangeError(`Cannot broadcast ${formatShape(a)} to ${formatShape(shape)}`);
    return append({ kind: "broadcast" }, [a], shape);
  }

  function slice(a: Node, start: number, shape: Shape): Node {
    if (start >= 0 && start + sizeOf(shape) <= sizeOf(lift(a))) return append({ kind: "slice", start }, [a], shape);
    throw new RangeError(`${formatShape(a)} has no ${formatShape(shape)} entries from number ${start} on`);
  }

  function halves(stacked: Node, shape: Shape): Posterior<Node> {
    return { mean: slice(stacked, 0, shape), variance: slice(stacked, sizeOf(shape), shape) };
  }

  const ops: Arithmetic<Node> = {
    ...fromNames(BINARY_NAMES, (kind) => (left: Operand<Node>, right: Operand<Node>) => {
      const [a, b] = [lift(left), lift(right)];
      return once(`${kind} ${a.id} ${b.id}`, { kind }, [a, b], jointShape(kind, a, b));
    }),
    ...fromNames(UNARY_NAMES, (kind) => (a: Node) => once(`${kind} ${lift(a).id}`, { kind }, [a], a)),
    shape: ({ rows, columns }) => ({ rows, columns }),
    constant,
    tiny: append({ kind: "tiny" }, [], SCALAR),
    broadcast,
    rowSum: (a) => (lift(a).columns === 1 ? a : once(`rowSum ${a.id}`, { kind: "rowSum" }, [a], { ...a, columns: 1 })),
    columnSum: (a) =>
      lift(a).rows === 1 ? a : once(`columnSum ${a.id}`, { kind: "columnSum" }, [a], { ...a, rows: 1 }),
    matmul(a, b, options = {}) {
      expectOptions(options, "matmul", ["transposeA", "transposeB"]);
      const { transposeA = false, transposeB = false } = options;
      return append(
        { kind: "matmul", transposeA, transposeB },
        [a, b],
        productShape(lift(a), lift(b), transposeA, transposeB),
      );
    },
    slice,
    join(parts, shape) {
      const count = parts.reduce((sum, part) => sum + sizeOf(lift(part)), 0);
      if (count === sizeOf(shape) && Number.isInteger(shape.rows)) return append({ kind: "join" }, parts, shape);
      throw new RangeError(`Cannot arrange ${count} entries as ${formatShape(shape)}`);
    },
    apply(map, a, direction) {
      const [from, to] = direction === "forward" ? [map.columns, map.rows] : [map.rows, map.columns];
      expectShape(lift(a), { rows: a.rows, columns: from }, "The map's operand");
      return append({ kind: "apply", map, direction }, [a], { rows: a.rows, columns: to });
    },
    posterior(matrix, y, ridge) {
      const shape = { rows: lift(y).rows, columns: matrix.columns };
      expectShape(y, { ...shape, columns: matrix.rows }, "The posterior's y");
      if (lift(ridge).rows > 1 || ridge.columns !== shape.columns) expectShape(ridge, shape, "The posterior's ridge");
      return halves(
        append({ kind: "posterior", matrix }, [y, broadcast(ridge, shape)], { ...shape, rows: 2 * shape.rows }),
        shape,
      );
    },
    posteriorAdjoint(matrix, ridge, { mean, variance }) {
      const inputs = [broadcast(mean, ridge), lift(ridge), broadcast(variance, ridge)];
      return halves(append({ kind: "posteriorAdjoint", matrix }, inputs, { ...ridge, rows: 2 * ridge.rows }), ridge);
    },
  };
  return { ops, nodes, variable: (name, shape) => append({ kind: "variable", name }, [], shape) };
}
