import type { Matrix } from "@sparsetune/linalg";
import type { BinaryName, LinearMap, Shape, UnaryName } from "./arithmetic";

export type Operation =
  | { readonly kind: "variable"; readonly name: string }
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "matrix"; readonly matrix: Matrix }
  | { readonly kind: "tiny" | "broadcast" | "join" | "rowSum" | "columnSum" | UnaryName | BinaryName }
  | { readonly kind: "matmul"; readonly transposeA: boolean; readonly transposeB: boolean }
  // Both stack their two results, the mean above the variance; `slice` takes one out.
  | { readonly kind: "posterior" | "posteriorAdjoint"; readonly matrix: Matrix }
  | { readonly kind: "slice"; readonly start: number }
  | Application;

export interface Application {
  readonly kind: "apply";
  readonly map: LinearMap;
  readonly direction: "forward" | "adjoint";
}

/** A recorded value: an operation on earlier values. Ids follow the order of recording. */
export interface Node extends Shape {
  readonly id: number;
  readonly operation: Operation;
  readonly inputs: readonly Node[];
}

/** A recorded routine. It reads variables, then assigns all of its results at once. */
export interface Graph {
  /** The nodes that the results need, each after its inputs. */
  readonly nodes: readonly Node[];
  readonly results: Readonly<Record<string, Node>>;
}

/** Routines over shared variables. It is plain data, so it can be sent to a worker or loaded by any engine. */
export interface Program<Routine extends string = string> {
  readonly variables: Readonly<Record<string, Shape>>;
  readonly routines: Readonly<Record<Routine, Graph>>;
}
