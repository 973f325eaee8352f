import { Heap, type Matrix } from "@sparsetune/linalg";
import type { Machine, Precision } from "../engine";
import { wasm } from "../generated/kernels";
import type { Program } from "../graph";
import { compile, type Executable, type HostCall } from "./compile";
import type { Placed } from "./encode";

type Run = (code: number, count: number, times: number) => void;
type Kernels = Record<Precision, Run>;

/** WebAssembly memory never shrinks, so a heap above this size is replaced when a far smaller program arrives. */
const KEPT_BYTES = 128 * 2 ** 20;

let heap: Heap<Kernels> | undefined;
let resident: CpuMachine | undefined;

/**
 * All machines share one heap, which holds one at a time. The machine that makes way keeps its variables in
 * an ordinary array, so the garbage collector frees everything and nothing leaks between synchronous calls.
 */
export class CpuMachine implements Machine {
  readonly #executable: Executable;
  #saved: Float64Array | undefined;

  constructor(program: Program, precision: Precision) {
    heap ??= new Heap(wasm);
    this.#executable = compile(program, precision, heap.base);
  }

  write(variable: string, values: ArrayLike<number>): void {
    const { address, rows, columns } = this.#find(variable);
    if (values.length !== rows * columns) {
      throw new RangeError(`${variable} is ${rows} × ${columns}, and cannot take ${values.length} values`);
    }
    const view = this.#view(this.#enter());
    view.set(values, address / view.BYTES_PER_ELEMENT);
  }

  run(routine: string, times = 1): void {
    const { routines, precision } = this.#executable;
    if (!Object.hasOwn(routines, routine)) throw new RangeError(`The program has no routine "${routine}"`);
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
  #call(own: Heap<Kernels>, { apply, from, to }: HostCall): void {
    const view = this.#view(own);
    [heap, resident] = [undefined, undefined];
    try {
      for (let row = 0; row < from.rows; row++) {
        const start = from.address / view.BYTES_PER_ELEMENT + row * from.columns;
        const result = apply(new Float64Array(view.subarray(start, start + from.columns)));
        if (result.length !== to.columns)
          throw new RangeError(`The map must give ${to.columns} values, but it gave ${result.length}`);
        view.set(result, to.address / view.BYTES_PER_ELEMENT + row * to.columns);
      }
    } finally {
      CpuMachine.#evict();
      [heap, resident] = [own, this];
    }
  }

  static #evict(): void {
    if (heap && resident) resident.#saved = heap.values.slice(heap.base / 8, resident.#executable.variablesEnd / 8);
    resident = undefined;
  }

  read(variable: string): Matrix {
    const { address, rows, columns } = this.#find(variable);
    const view = this.#view(this.#enter());
    const start = address / view.BYTES_PER_ELEMENT;
    return { rows, columns, data: new Float64Array(view.subarray(start, start + rows * columns)) };
  }

  #find(variable: string): Placed {
    const { variables } = this.#executable;
    if (Object.hasOwn(variables, variable)) return variables[variable];
    throw new RangeError(`The program has no variable "${variable}"; it has ${Object.keys(variables).join(", ")}`);
  }

  #view({ values }: Heap<Kernels>): Float64Array | Float32Array {
    return this.#executable.precision === "float64" ? values : new Float32Array(values.buffer);
  }

  #enter(): Heap<Kernels> {
    if (heap && resident === this) return heap;
    CpuMachine.#evict();

    const { end, segments, variablesEnd } = this.#executable;
    if (!heap || heap.values.byteLength > Math.max(KEPT_BYTES, 4 * end)) heap = new Heap(wasm);
    heap.reserve(end);
    const views = { value: this.#view(heap), float64: heap.values, int32: new Int32Array(heap.values.buffer) };
    for (const { address, data, type } of segments) views[type].set(data, address / views[type].BYTES_PER_ELEMENT);
    if (this.#saved) heap.values.set(this.#saved, heap.base / 8);
    else heap.values.fill(0, heap.base / 8, variablesEnd / 8);
    this.#saved = undefined;
    resident = this;
    return heap;
  }
}
