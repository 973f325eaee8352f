import { wasm } from "../generated/kernels";
import type { Matrix } from "../matrix";
import { alignUp, expectToFit, Heap } from "./heap";
import type { Kernels } from "./kernels";
import { lapackRoutines, type Routines } from "./lapack";
import type { SystemBlas } from "./system";

/** WebAssembly memory never shrinks, so a heap that has outgrown this is dropped after its job. */
const KEPT_BYTES = 256 * 2 ** 20;

/** A job with fewer multiplications gains too little from the system library to pay for loading it. */
const SMALL_JOB = 2e6;

export interface JobSize {
  /** To within a small factor: m n k for a product, n³ for a factorisation. */
  readonly multiplications: number;
  /** The most values held at once, for a job that could otherwise run long before it finds that it cannot fit. */
  readonly values?: number;
}

/** A stack of kernel memory, which the kernels use too. Results are copied out, so users have nothing to free. */
export class Scratch extends Heap<Kernels> {
  top = this.base;
  smallJob = false;

  constructor() {
    const allocate = (length: number): number => this.allocate(length >>> 0);
    const release = (address: number): void => {
      this.top = address;
    };
    super(wasm, { scratch: { allocate, release } });
  }

  override system(): SystemBlas | undefined {
    return this.smallJob ? undefined : super.system();
  }

  /** LAPACK where the job is large and the system has it, and otherwise the kernels. */
  get routines(): Routines {
    const blas = this.system();
    return blas ? lapackRoutines(this, blas) : this.kernels;
  }

  /** The address of `length` float64 values, not cleared. */
  allocate(length: number): number {
    const address = this.top;
    const end = alignUp(address + 8 * length);
    this.reserve(end);
    this.top = end;
    return address;
  }

  allocateZeros(length: number): number {
    const address = this.allocate(length);
    this.view(address, length).fill(0);
    return address;
  }

  /** The values in place, until the next allocation or kernel call. */
  view(address: number, length: number): Float64Array {
    return this.values.subarray(address / 8, address / 8 + length);
  }

  /** The address of a copy of `data`. */
  put(data: Float64Array): number {
    const address = this.allocate(data.length);
    this.values.set(data, address / 8);
    return address;
  }

  putTransposed({ rows, columns, data }: Matrix): number {
    const address = this.allocate(data.length);
    const original = this.put(data);
    this.kernels.copyBlock(columns, rows, original, 1, columns, address, rows);
    this.top = original;
    return address;
  }

  take(address: number, length: number): Float64Array {
    return this.values.slice(address / 8, address / 8 + length);
  }

  takeMatrix(address: number, rows: number, columns: number): Matrix {
    return { rows, columns, data: this.take(address, rows * columns) };
  }

  /** The rows × columns matrix whose transpose is stored at `address`. */
  takeTransposed(address: number, rows: number, columns: number, ld = rows): Matrix {
    const copy = this.allocate(rows * columns);
    this.kernels.copyBlock(rows, columns, address, 1, ld, copy, columns);
    this.top = copy;
    return this.takeMatrix(copy, rows, columns);
  }
}

let shared: Scratch | undefined;

/** Runs a job, and releases whatever it allocated. */
export function withScratch<Result>(size: JobSize, job: (scratch: Scratch) => Result): Result {
  expectToFit(8 * (size.values ?? 0));
  shared ??= new Scratch();
  const scratch = shared;
  const { top, smallJob } = scratch;
  scratch.smallJob = size.multiplications < SMALL_JOB;
  try {
    return job(scratch);
  } finally {
    scratch.top = top;
    scratch.smallJob = smallJob;
    if (top === scratch.base && scratch.values.byteLength > KEPT_BYTES) shared = undefined;
  }
}
