import { toByteArray } from "base64-js";
import { type SystemBlas, systemBlas } from "./system";

/** Kernels address memory with signed 32-bit offsets. */
const HEAP_LIMIT = 2 ** 31 - 2 ** 24;
const PAGE_BYTES = 65_536;

const CBLAS_ROW_MAJOR = 101;
const CBLAS_AS_IS = 111;
const CBLAS_TRANSPOSED = 112;
const gemmPrototype = (name: string, scalar: string): string =>
  `void ${name}(int, int, int, int, int, int, ${scalar}, uintptr_t, int, uintptr_t, int, ${scalar}, uintptr_t, int)`;
const DGEMM = gemmPrototype("cblas_dgemm", "double");
const SGEMM = gemmPrototype("cblas_sgemm", "float");

const modules = new Map<string, WebAssembly.Module>();

/** An instance of a kernel module with its own memory, whose large products go to the system's BLAS. */
export class Heap<Kernels> {
  readonly kernels: Kernels;
  /** The first free address. */
  readonly base: number;
  readonly #memory: WebAssembly.Memory;
  /** The whole memory as float64. Growing the memory replaces it, and detaches earlier views. */
  values: Float64Array<ArrayBuffer>;
  #address: number | undefined;

  /** `wasm` is the module in base64. */
  constructor(wasm: string, imports: WebAssembly.Imports = {}) {
    const system = { systemGemm: this.#systemGemm, hasSystem: () => Boolean(this.system()) };
    const { exports } = new WebAssembly.Instance(compile(wasm), { ...imports, system });
    this.kernels = exports as Kernels;
    this.base = alignUp((exports.heapBase as WebAssembly.Global).value);
    this.#memory = exports.memory as WebAssembly.Memory;
    this.values = new Float64Array(this.#memory.buffer);
  }

  /** Makes every address below `end` usable. */
  reserve(end: number): void {
    const size = this.values.byteLength;
    if (end <= size) return;
    expectToFit(end);
    const target = Math.min(HEAP_LIMIT, Math.max(end, 1.25 * size));
    this.#memory.grow(Math.ceil((target - size) / PAGE_BYTES));
    this.values = new Float64Array(this.#memory.buffer);
    this.#address = undefined;
  }

  /** The system library that this heap's work may go to. */
  system(): SystemBlas | undefined {
    return systemBlas();
  }

  /** Where the system library sees address 0, until the memory next grows. */
  origin(blas: SystemBlas): number {
    this.#address ??= blas.addressOf(this.values.buffer);
    return this.#address;
  }

  readonly #systemGemm = (
    bytesPerValue: number,
    transposeA: number,
    transposeB: number,
    m: number,
    n: number,
    k: number,
    alpha: number,
    a: number,
    lda: number,
    b: number,
    ldb: number,
    accumulate: number,
    c: number,
    ldc: number,
  ): boolean => {
    const blas = this.system();
    if (!blas) return false;
    const at = this.origin(blas);
    const gemm = blas.bind(bytesPerValue === 8 ? DGEMM : SGEMM);
    const formA = transposeA ? CBLAS_TRANSPOSED : CBLAS_AS_IS;
    const formB = transposeB ? CBLAS_TRANSPOSED : CBLAS_AS_IS;
    blas.threaded(m * n * k, () =>
      gemm(CBLAS_ROW_MAJOR, formA, formB, m, n, k, alpha, at + a, lda, at + b, ldb, accumulate, at + c, ldc),
    );
    return true;
  };
}

/** Refuses a job that needs more working memory than a heap can have. */
export function expectToFit(bytes: number): void {
  if (bytes <= HEAP_LIMIT) return;
  throw new RangeError(`This job needs ${(bytes / 2 ** 30).toFixed(1)} GiB of working memory, and the limit is 2 GiB`);
}

/** Rounds up to a whole cache line. */
export function alignUp(bytes: number): number {
  return Math.ceil(bytes / 64) * 64;
}

function compile(wasm: string): WebAssembly.Module {
  let module = modules.get(wasm);
  if (!module) {
    module = new WebAssembly.Module(toByteArray(wasm) as Uint8Array<ArrayBuffer>);
    modules.set(wasm, module);
  }
  return module;
}
