import { Heap } from "@sparsetune/linalg";
import { applyToRows } from "../backend/apply";
import type { Runner } from "../backend/checked";
import { ARRAYS } from "../backend/layout";
import type { Placed } from "../backend/place";
import type { Precision } from "../engine";
import { wasm } from "../generated/kernels";
import type { Program } from "../graph";
import { compile, type Executable, type HostCall } from "./compile";

type Run = (code: number, count: number, times: number) => void;
type Kernels = Record<Precision, Run>;

/** WebAssembly memory never shrinks, so a heap above this size is replaced when a far smaller program arrives. */
const KEPT_BYTES = 128 * 2 ** 20;

let heap: Heap<Kernels> | undefined;
let resident: CpuRunner | undefined;

/**
 * All machines share one heap, which holds one at a time. The machine that makes way keeps its variables in
 * an ordinary array, so the garbage collector frees everything and nothing leaks between synchronous calls.
 */
export class CpuRunner implements Runner {
  readonly #executable: Executable;
  #saved: Float64Array | undefined;

  constructor(program: Program, precision: Precision) {
    heap ??= new Heap(wasm);
    this.#executable = compile(program, precision, heap.base);
  }

  write(variable: string, values: ArrayLike<number>): void {
    this.#view(this.#enter(), this.#executable.variables[variable]).set(values);
  }

  run(routine: string, times: number): void {
    const {
      routines,
      layout: { precision },
    } = this.#executable;
    const stages = routines[routine];
    const own = this.#enter();
    const [rounds, repeats] = stages.length > 1 ? [times, 1] : [1, times];
    for (let round = 0; round < rounds; round++) {
      for (const { address, count, call } of stages) {
        own.kernels[precision](address, count, repeats);
        if (call) this.#call(own, call);
      }
    }
  }

  /** The map may run machines of its own. They get another heap, since this one holds values in use. */
  #call(own: Heap<Kernels>, { operation, from, to }: HostCall): void {
    [heap, resident] = [undefined, undefined];
    try {
      this.#view(own, to).set(applyToRows(operation, new Float64Array(this.#view(own, from))));
    } finally {
      CpuRunner.#evict();
      [heap, resident] = [own, this];
    }
  }

  static #evict(): void {
    if (heap && resident) resident.#saved = heap.values.slice(heap.base / 8, resident.#executable.variablesEnd / 8);
    resident = undefined;
  }

  read(variable: string): Float64Array {
    return new Float64Array(this.#view(this.#enter(), this.#executable.variables[variable]));
  }

  #view({ values }: Heap<Kernels>, { address, rows, columns }: Placed): Float64Array | Float32Array {
    return new ARRAYS[this.#executable.layout.precision](values.buffer as ArrayBuffer, address, rows * columns);
  }

  #enter(): Heap<Kernels> {
    if (heap && resident === this) return heap;
    CpuRunner.#evict();

    const {
      layout: { end, segments, precision },
      setUp,
      variablesEnd,
    } = this.#executable;
    if (!heap || heap.values.byteLength > Math.max(KEPT_BYTES, 4 * end)) heap = new Heap(wasm);
    heap.reserve(end);
    for (const { address, data, type } of segments) {
      new ARRAYS[type](heap.values.buffer as ArrayBuffer, address, data.length).set(data);
    }
    heap.kernels[precision](setUp.address, setUp.count, 1);
    if (this.#saved) heap.values.set(this.#saved, heap.base / 8);
    else heap.values.fill(0, heap.base / 8, variablesEnd / 8);
    this.#saved = undefined;
    resident = this;
    return heap;
  }
}
