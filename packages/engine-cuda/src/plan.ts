// Turns a program into lists of actions on one block of device memory. It needs no device.
import { mapValues, type Precision, type Program } from "@sparsetune/compute";
import {
  type Application,
  type Graph,
  joinCopies,
  type Memory,
  type Node,
  type Placed,
  placeRoutine,
  placeVariables,
} from "@sparsetune/compute/backend";
import type { Launch, Real } from "./kernels/launch";
import { columnSumKernel, copyKernels } from "./kernels/move";
import { rowKernel } from "./kernels/rows";
import { type Factorisation, posteriorPlanner } from "./plan-posterior";
import { type Group, isFusible, schedule } from "./schedule";

export interface Product {
  readonly kind: "product";
  readonly out: Placed;
  readonly a: Placed;
  readonly b: Placed;
  readonly transposeA: boolean;
  readonly transposeB: boolean;
}

export interface HostCall extends Application {
  readonly from: Placed;
  readonly to: Placed;
}

export type Action = Launch | Product | Factorisation | HostCall;

export interface Plan extends Memory {
  readonly routines: Readonly<Record<string, readonly Action[]>>;
}

export function plan(program: Program, precision: Precision): Plan {
  const memory = placeVariables(program, precision, 0);
  const real: Real = precision === "float64" ? "double" : "float";
  const planPosterior = posteriorPlanner(memory.layout, real);

  function actionsOf(group: Group, locate: (node: Node) => Placed): Action[] {
    const [node] = group.nodes;
    if (isFusible(node)) return [rowKernel(group, locate, real)];
    const [{ operation }, out, inputs] = [node, locate(node), node.inputs.map(locate)];
    switch (operation.kind) {
      case "matmul":
        return [{ ...operation, kind: "product", out, a: inputs[0], b: inputs[1] }];
      case "columnSum":
        return [columnSumKernel(out, inputs[0], real)];
      case "apply":
        return [{ ...operation, from: inputs[0], to: out }];
      case "posterior":
      case "posteriorAdjoint":
        return planPosterior(operation.matrix, operation.kind === "posteriorAdjoint", inputs, out);
      case "join":
        return copyKernels(joinCopies(out, inputs, memory.layout.bytesPerValue), real);
      default:
        throw new TypeError(`The cuda engine has no operation "${operation.kind}"`);
    }
  }

  function planRoutine(graph: Graph): Action[] {
    const actions: Action[] = [];
    placeRoutine(graph, schedule(graph), memory, {
      step: (group, locate) => actions.push(...actionsOf(group, locate)),
      copy: (copies) => actions.push(...copyKernels(copies, real)),
    });
    return actions;
  }

  return { ...memory, routines: mapValues(program.routines, planRoutine) };
}
