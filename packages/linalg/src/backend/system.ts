/** A BLAS and LAPACK library of the operating system. */
export interface SystemBlas {
  readonly name: "openblas" | "accelerate";
  /** The library's own account of its version and kernels, or its path. */
  readonly description: string;
  /** Whether many small products, which it need not pack, beat one large one on the threads that it has here. */
  readonly prefersSmallProducts: boolean;
  /** Binds a function by its C prototype, once. */
  bind(prototype: string): (...values: unknown[]) => unknown;
  /** The address of a buffer's first byte. */
  addressOf(buffer: ArrayBuffer): number;
  /** Runs a call on as many threads as its number of multiplications can use. */
  threaded<Result>(multiplications: number, call: () => Result): Result;
}

/** The kernels in use, and why. */
export interface BlasInfo {
  readonly name: "openblas" | "accelerate" | "webassembly";
  readonly description: string;
}

/** A search gives the library, or the reason why there is none. */
type Search = () => SystemBlas | string;

let search: Search = () => "a system BLAS can only be reached from Node";
let outcome: SystemBlas | string | undefined;

/** The Node entry point sets this; the search itself waits for the first job that is large enough to gain. */
export function setSystemSearch(next: Search): void {
  search = next;
}

export function systemBlas(): SystemBlas | undefined {
  outcome ??= search();
  return typeof outcome === "string" ? undefined : outcome;
}

/** Says which kernels large products and factorisations run on. */
export function blasInUse(): BlasInfo {
  const library = systemBlas();
  if (library) return { name: library.name, description: library.description };
  return { name: "webassembly", description: `WebAssembly SIMD kernels: ${outcome}` };
}
