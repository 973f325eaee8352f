export const WARP = 32;
export const THREADS = 128;
export const WARPS_IN_BLOCK = THREADS / WARP;

/** The C type of a value. */
export type Real = "double" | "float";

export interface Launch {
  readonly kind: "launch";
  /** The kernel, from its parameters on. */
  readonly source: string;
  readonly grid: readonly [number, number];
  /** Counts, and addresses from the start of the program's memory. */
  readonly values: readonly (number | { readonly address: number })[];
}

/** A parameter's C declaration, with its value. */
export type Parameter = readonly [declaration: string, value: Launch["values"][number]];

export const count = (name: string, value: number): Parameter => [`long long ${name}`, value];
export const reads = (type: string, name: string, address: number): Parameter => [
  `const ${type} *__restrict__ ${name}`,
  { address },
];
export const writes = (type: string, name: string, address: number): Parameter => [
  `${type} *__restrict__ ${name}`,
  { address },
];

export function launch(grid: Launch["grid"], parameters: readonly Parameter[], lines: readonly string[]): Launch {
  const source = `(${parameters.map(([declaration]) => declaration).join(", ")}) {\n${lines.join("\n")}\n}`;
  return { kind: "launch", source, grid, values: parameters.map(([, value]) => value) };
}

/** Numbers the warps of the grid as `name`, and ends those from `limit` on. */
export function eachWarp(name: string, limit: string): string {
  return `const long long ${name} = (long long)blockIdx.x * ${WARPS_IN_BLOCK} + threadIdx.x / ${WARP};
if (${name} >= ${limit}) return;`;
}

/** Leaves the sum over a warp's lanes in each of them. */
export function sumOverWarp(name: string): string {
  return `for (int apart = ${WARP / 2}; apart > 0; apart /= 2) ${name} += __shfl_xor_sync(0xffffffffu, ${name}, apart);`;
}
