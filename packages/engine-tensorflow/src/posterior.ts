// The Gaussian posterior, by TensorFlow's batched Cholesky. As on the CPU it is worked out in float64, since in
// float32 it fails on ill-conditioned matrices. TensorFlow fills a factor that fails with NaN.
import type { Precision } from "@sparsetune/compute";
import type { Node } from "@sparsetune/compute/backend";
import type { Matrix } from "@sparsetune/linalg";
import type { Handle } from "./node/addon";
import { flag, type Scope } from "./scope";

/** More problems than fit in this many entries take turns. */
const BATCH_ENTRIES = 2 ** 22;

/** For a node of either kind of posterior. `a` is its matrix, in float64. */
export function posterior(
  outer: Scope,
  node: Node,
  matrix: Matrix,
  a: Handle,
  inputs: readonly Handle[],
  precision: Precision,
): Handle {
  const [rows, n] = [node.rows / 2, matrix.columns];
  const gram = outer.op("MatMul", [a, a], flag("transpose_a", true));
  const identity = outer.op("MatrixDiag", [outer.upload(new Float64Array(n).fill(1), [n], "float64")]);
  const most = Math.ceil(BATCH_ENTRIES / (n * n));

  /** The problems' first results above their second. */
  function solve(scope: Scope, start: number): Handle {
    const count = Math.min(most, rows - start);
    const [first, ridge, variance] = inputs.map((input) =>
      scope.cast(scope.slice(input, start, [count, -1]), "float64"),
    );
    const product = (left: Handle, right: Handle, transposed = false): Handle =>
      scope.op("BatchMatMulV2", [left, right], flag("adj_x", transposed));
    const columns = (values: Handle): Handle => scope.reshape(values, [count, n, 1]);
    const factors = scope.op("Cholesky", [scope.op("AddV2", [gram, scope.op("MatrixDiag", [ridge])])]);
    const w = scope.op("MatrixTriangularSolve", [factors, identity]);
    let results: Handle[];
    if (node.operation.kind === "posterior") {
      const whitened = product(w, columns(scope.op("MatMul", [first, a])));
      results = [product(w, whitened, true), scope.sum(scope.op("Square", [w]), 1)];
    } else {
      const z = product(w, w, true);
      results = [product(z, columns(first)), product(scope.op("Square", [z]), columns(variance))];
    }
    return scope.concatenate(
      results.map((result) => scope.reshape(result, [count, n])),
      "float64",
    );
  }

  const starts = Array.from({ length: Math.ceil(rows / most) }, (_, turn) => turn * most);
  const parts = starts.map((start) => outer.inner((scope) => solve(scope, start)));
  const halves = [0, 1].flatMap((half) =>
    parts.map((part, turn) => {
      const count = Math.min(most, rows - starts[turn]);
      return outer.slice(part, half * count, [count, n]);
    }),
  );
  return outer.cast(outer.concatenate(halves, "float64"), precision);
}
