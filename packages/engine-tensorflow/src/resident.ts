import { mapValues, type Precision, type Program, type Shape } from "@sparsetune/compute";
import { type Graph, type Node, type Resident, sizeOf, TINY } from "@sparsetune/compute/backend";
import type { Matrix } from "@sparsetune/linalg";
import type { Addon, Handle } from "./node/addon";
import { compute } from "./operations";
import { Scope } from "./scope";

/** Holds a program's variables and constants as tensors, and runs its routines one operation at a time. */
export function moveIn(addon: Addon, program: Program, precision: Precision): Resident {
  const upload = (values: ArrayLike<number>, { rows, columns }: Shape, type = precision): Handle =>
    Scope.run(addon, (scope) => scope.upload(values, [rows, columns], type));
  const variables = mapValues(program.variables, (shape) => upload(new Float32Array(sizeOf(shape)), shape));
  const constants = { float64: new Map<unknown, Handle>(), float32: new Map<unknown, Handle>() };
  const lastUsers = mapValues(program.routines, findLastUsers);

  function constant(value: number | Matrix, type: Precision): Handle {
    const matrix = typeof value === "number" ? { rows: 1, columns: 1, data: [value] } : value;
    const tensor = constants[type].get(value) ?? upload(matrix.data, matrix, type);
    constants[type].set(value, tensor);
    return tensor;
  }

  function assign(variable: string, tensor: Handle): void {
    addon.deleteTensor(variables[variable]);
    variables[variable] = tensor;
  }

  function runOnce({ nodes, results }: Graph, lastUser: ReadonlyMap<Node, Node>): void {
    const live = new Map<Node, Handle>();
    function tensorOf(node: Node): Handle {
      const { operation } = node;
      if (operation.kind === "variable") return variables[operation.name];
      if (operation.kind === "number") return constant(operation.value, precision);
      if (operation.kind === "matrix") return constant(operation.matrix, precision);
      return operation.kind === "tiny" ? constant(TINY[precision], precision) : (live.get(node) as Handle);
    }
    try {
      for (const node of nodes) {
        if (node.inputs.length === 0) continue;
        const inputs = node.inputs.map(tensorOf);
        live.set(
          node,
          Scope.run(addon, (scope) => compute(scope, node, inputs, { precision, constant })),
        );
        node.inputs.forEach((input, i) => {
          if (lastUser.get(input) === node && live.delete(input)) addon.deleteTensor(inputs[i]);
        });
      }
      // Each variable gets a handle of its own, to the same memory.
      const assigned = mapValues(results, (node) =>
        Scope.run(addon, (scope) => scope.op("Identity", [tensorOf(node)])),
      );
      for (const name in assigned) assign(name, assigned[name]);
    } finally {
      for (const tensor of live.values()) addon.deleteTensor(tensor);
    }
  }

  return {
    write: (variable, values) => assign(variable, upload(values, program.variables[variable])),
    read: (variable) => Scope.run(addon, (scope) => scope.download(variables[variable], precision)),
    run(routine, times) {
      for (let round = 0; round < times; round++) runOnce(program.routines[routine], lastUsers[routine]);
    },
    release() {
      const all = [...Object.values(variables), ...constants.float64.values(), ...constants.float32.values()];
      for (const tensor of all) addon.deleteTensor(tensor);
    },
  };
}

/** The operation after which each value can go. Results stay to the end. */
function findLastUsers({ nodes, results }: Graph): Map<Node, Node> {
  const lastUser = new Map(nodes.flatMap((node) => node.inputs.map((input) => [input, node] as const)));
  for (const node of Object.values(results)) lastUser.delete(node);
  return lastUser;
}
