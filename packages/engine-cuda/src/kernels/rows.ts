// Writes the kernel for a group of element-wise operations and row sums. A warp takes one row, and its lanes take
// every 32nd column, so a lane only ever reads back what it stored itself.
import type { Node, Placed } from "@sparsetune/compute/backend";
import { type Group, isView, type Loop, loopsOf } from "../schedule";
import { EXPRESSIONS } from "./expressions";
import {
  count,
  eachWarp,
  type Launch,
  launch,
  type Parameter,
  type Real,
  reads,
  sumOverWarp,
  WARP,
  WARPS_IN_BLOCK,
  writes,
} from "./launch";

/** Enough to fill the largest cards several times. */
const WANTED_WARPS = 32_768;
const LEAST_COLUMNS_FOR_WARP = 4 * WARP;

export function rowKernel({ nodes, outputs }: Group, locate: (node: Node) => Placed, real: Real): Launch {
  const { rows } = nodes[0];
  const loopOf = loopsOf(nodes);
  const loops = [...new Set(loopOf.values())].sort(
    (a, b) => a.phase - b.phase || Number(a.columns > 1) - Number(b.columns > 1),
  );
  const widths = [...new Set(loops.map(({ columns }) => columns))].filter((columns) => columns > 1);
  const parameters: Parameter[] = [count("rows", rows), ...widths.map((columns, i) => count(`width${i}`, columns))];
  const nameOf = (node: Node): string => `v${nodes.indexOf(node)}`;

  const pointers = new Map<number, string>();
  function pointer(address: number, declare: typeof reads): string {
    if (!pointers.has(address)) {
      pointers.set(address, `p${pointers.size}`);
      parameters.push(declare(real, pointers.get(address) as string, address));
    }
    return pointers.get(address) as string;
  }
  for (const node of outputs) pointer(locate(node).address, writes);

  function element({ address, ...shape }: Placed): string {
    const row = shape.rows === rows ? "row" : "0";
    const index = shape.columns === 1 ? row : `${row} * width${widths.indexOf(shape.columns)} + column`;
    return `${pointer(address, reads)}[${index}]`;
  }

  function expression(node: Node, loop: Loop): string {
    const { operation, inputs } = node;
    if (isView(node)) {
      const start = operation.kind === "slice" ? operation.start * (real === "double" ? 8 : 4) : 0;
      return element({ address: locate(inputs[0]).address + start, rows, columns: node.columns });
    }
    const isInRegister = (input: Node): boolean =>
      loopOf.has(input) && (input.columns === 1 || loopOf.get(input) === loop);
    const [a, b] = inputs.map((input) => (isInRegister(input) ? nameOf(input) : element(locate(input))));
    return operation.kind === "rowSum" ? a : EXPRESSIONS[operation.kind as keyof typeof EXPRESSIONS](a, b);
  }

  const store = (node: Node): string[] =>
    outputs.includes(node)
      ? [`${node.columns === 1 ? "if (first == 0) " : ""}${element(locate(node))} = ${nameOf(node)};`]
      : [];

  function loopLines(loop: Loop): string[] {
    const sums = loop.nodes.filter(({ operation }) => operation.kind === "rowSum");
    const body = loop.nodes.flatMap((node) =>
      sums.includes(node)
        ? [`${nameOf(node)} += ${expression(node, loop)};`]
        : [`const ${real} ${nameOf(node)} = ${expression(node, loop)};`, ...store(node)],
    );
    if (loop.columns === 1) return body;
    return [
      ...sums.map((sum) => `${real} ${nameOf(sum)} = 0;`),
      // Most rows take a few turns. Unrolling would only double the time to compile.
      "#pragma unroll 1",
      `for (long long column = first; column < width${widths.indexOf(loop.columns)}; column += gridDim.y * ${WARP}) {`,
      ...body,
      "}",
      ...sums.flatMap((sum) => [sumOverWarp(nameOf(sum)), ...store(sum)]),
    ];
  }

  const lines = [
    eachWarp("row", "rows"),
    `const int first = blockIdx.y * ${WARP} + threadIdx.x % ${WARP};`,
    ...loops.flatMap(loopLines),
  ];
  // Without a sum, several warps can share a long row.
  const hasSum = nodes.some(({ operation }) => operation.kind === "rowSum");
  const shares = Math.ceil(Math.min(Math.max(1, ...widths) / LEAST_COLUMNS_FOR_WARP, WANTED_WARPS / rows));
  return launch([Math.ceil(rows / WARPS_IN_BLOCK), hasSum ? 1 : shares], parameters, lines);
}
