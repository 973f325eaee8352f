import { wasm } from "../generated/kernels";
import { alignUp, Heap } from "./heap";
import type { Kernels } from "./kernels";

/** WebAssembly memory never shrinks, so a heap that has outgrown this is dropped after its job. */
const KEPT_BYTES = 256 * 2 ** 20;

/** A stack of kernel memory. Results are copied out of it, so users have nothing to free. */
export class Scratch extends Heap<Kernels> {
  top = this.base;

  /** The address of `length` float64 values, not cleared. */
  allocate(length: number): number {
    const address = this.top;
    const end = alignUp(address + 8 * length);
    this.reserve(end);
    this.top = end;
    return address;
  }

  /** The address of a copy of `data`. */
  put(data: Float64Array): number {
    const address = this.allocate(data.length);
    this.values.set(data, address / 8);
    return address;
  }

  take(address: number, length: number): Float64Array {
    return this.values.slice(address / 8, address / 8 + length);
  }
}

let shared: Scratch | undefined;

/** Runs a job, and releases whatever it allocated. */
export function withScratch<Result>(job: (scratch: Scratch) => Result): Result {
  shared ??= new Scratch(wasm);
  const scratch = shared;
  const { top } = scratch;
  try {
    return job(scratch);
  } finally {
    scratch.top = top;
    if (top === scratch.base && scratch.values.byteLength > KEPT_BYTES) shared = undefined;
  }
}
