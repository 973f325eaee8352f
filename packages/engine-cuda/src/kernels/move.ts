// The kernels that work across rows.
import { type Copy, type Placed, sizeOf } from "@sparsetune/compute/backend";
import { chunks } from "../chunks";
import {
  count,
  eachWarp,
  type Launch,
  launch,
  type Real,
  reads,
  sumOverWarp,
  THREADS,
  WARP,
  WARPS_IN_BLOCK,
  writes,
} from "./launch";

const MOST_COPIES = 32;
const MOST_BLOCKS = 8192;

export function copyKernels(all: readonly Copy[], real: Real): Launch[] {
  return chunks(all, MOST_COPIES).map((copies) => {
    const longest = Math.max(...copies.map(({ from }) => sizeOf(from)));
    const parameters = copies.flatMap(({ to, from }, i) => [
      writes(real, `to${i}`, to.address),
      reads(real, `from${i}`, from.address),
      count(`size${i}`, sizeOf(from)),
    ]);
    return launch([Math.min(MOST_BLOCKS, Math.ceil(longest / THREADS)), 1], parameters, [
      `const long long first = blockIdx.x * ${THREADS} + threadIdx.x, stride = gridDim.x * ${THREADS};`,
      ...copies.map((_, i) => `for (long long at = first; at < size${i}; at += stride) to${i}[at] = from${i}[at];`),
    ]);
  });
}

export function columnSumKernel(out: Placed, { address, rows, columns }: Placed, real: Real): Launch {
  const parameters = [
    writes(real, "out", out.address),
    reads(real, "a", address),
    count("rows", rows),
    count("columns", columns),
  ];
  return launch([Math.ceil(columns / WARPS_IN_BLOCK), 1], parameters, [
    eachWarp("column", "columns"),
    `${real} sum = 0;`,
    `for (long long row = threadIdx.x % ${WARP}; row < rows; row += ${WARP}) sum += a[row * columns + column];`,
    sumOverWarp("sum"),
    `if (threadIdx.x % ${WARP} == 0) out[column] = sum;`,
  ]);
}
