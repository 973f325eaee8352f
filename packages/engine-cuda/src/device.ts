import koffi from "koffi";
import { CONSTANTS } from "./api";
import { bind, type Calls, narrow, text, wide } from "./bind";
import { compile } from "./compiler";
import { THREADS } from "./kernels/launch";
import { findLibraries } from "./node/find-libraries";
import { Pool } from "./pool";

/** What NVIDIA recommends for Hopper. With a workspace of its own, cuBLAS allocates nothing inside a graph. */
const WORKSPACE_BYTES = 32 * 2 ** 20;
/** A kernel's parameters may take 4 KB, and each of ours takes 8 bytes. */
const MOST_ARGUMENTS = 512;

/** The first visible card. All work goes to one stream, in order. */
export class Device {
  readonly name: string;
  readonly totalBytes: number;
  readonly pool: Pool;
  readonly cublas: Calls<"cublas">;
  readonly cusolver: Calls<"cusolver">;
  readonly blasHandle: bigint;
  readonly solverHandle: bigint;
  readonly #cuda = openDriver();
  readonly #nvrtc: Calls<"nvrtc">;
  readonly #architecture: string;
  readonly #stream: bigint;
  readonly #kernels = new Map<string, bigint>();
  readonly #arguments = new BigUint64Array(MOST_ARGUMENTS);
  readonly #argumentPointers = this.#arguments.map((_, i) => addressOf(this.#arguments) + BigInt(8 * i));

  constructor() {
    const cuda = this.#cuda;
    const paths = findLibraries(Math.floor(narrow(cuda.cuDriverGetVersion) / 1000));
    this.#nvrtc = bind("nvrtc", paths.nvrtc);
    this.cublas = bind("cublas", paths.cublas);
    this.cusolver = bind("cusolver", paths.cusolver);

    const card = narrow((out) => cuda.cuDeviceGet(out, 0));
    const attribute = (which: number): number => narrow((out) => cuda.cuDeviceGetAttribute(out, which, card));
    const major = attribute(CONSTANTS.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR);
    this.#architecture = `sm_${major}${attribute(CONSTANTS.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)}`;
    this.name = text(256, (out) => cuda.cuDeviceGetName(out, out.length - 1, card));
    this.totalBytes = Number(wide((out) => cuda.cuDeviceTotalMem_v2(out, card)));

    cuda.cuCtxSetCurrent(wide((out) => cuda.cuDevicePrimaryCtxRetain(out, card)));
    this.#stream = wide((out) => cuda.cuStreamCreate(out, CONSTANTS.CU_STREAM_NON_BLOCKING));
    this.pool = new Pool(cuda);
    this.blasHandle = wide(this.cublas.cublasCreate_v2);
    // In this order, since setting the stream resets the workspace.
    this.cublas.cublasSetStream_v2(this.blasHandle, this.#stream);
    this.cublas.cublasSetWorkspace_v2(this.blasHandle, this.pool.take(WORKSPACE_BYTES).address, WORKSPACE_BYTES);
    this.solverHandle = wide(this.cusolver.cusolverDnCreate);
    this.cusolver.cusolverDnSetStream(this.solverHandle, this.#stream);
  }

  /** Compiles, together, those that are new. A kernel's source starts at its parameters, and holds no size or address. */
  prepare(kernels: Iterable<string>): void {
    const fresh = [...new Set(kernels)].filter((kernel) => !this.#kernels.has(kernel));
    if (fresh.length === 0) return;
    const source = fresh.map((kernel, i) => `extern "C" __global__ void __launch_bounds__(${THREADS}) k${i}${kernel}`);
    const code = compile(this.#nvrtc, source.join("\n"), this.#architecture);
    const module = wide((out) => this.#cuda.cuModuleLoadData(out, code));
    for (const [i, kernel] of fresh.entries()) {
      this.#kernels.set(
        kernel,
        wide((out) => this.#cuda.cuModuleGetFunction(out, module, `k${i}`)),
      );
    }
  }

  launch(kernel: string, [x, y]: readonly [number, number], values: readonly bigint[]): void {
    this.#arguments.set(values);
    const handle = this.#kernels.get(kernel);
    this.#cuda.cuLaunchKernel(handle, x, y, 1, THREADS, 1, 1, 0, this.#stream, this.#argumentPointers, null);
  }

  clear(address: bigint, bytes: number): void {
    if (bytes > 0) this.#cuda.cuMemsetD8Async(address, 0, bytes, this.#stream);
  }

  upload(address: bigint, values: ArrayBufferView): void {
    this.#cuda.cuMemcpyHtoDAsync_v2(address, addressOf(values), values.byteLength, this.#stream);
    this.synchronize();
  }

  download(address: bigint, values: ArrayBufferView): void {
    this.#cuda.cuMemcpyDtoHAsync_v2(addressOf(values), address, values.byteLength, this.#stream);
    this.synchronize();
  }

  synchronize(): void {
    this.#cuda.cuStreamSynchronize(this.#stream);
  }

  /** Records the work that `enqueue` gives the stream as a graph, without running it. */
  capture(enqueue: () => void): bigint {
    const cuda = this.#cuda;
    let graph: bigint;
    cuda.cuStreamBeginCapture_v2(this.#stream, CONSTANTS.CU_STREAM_CAPTURE_MODE_RELAXED);
    try {
      enqueue();
    } finally {
      graph = wide((out) => cuda.cuStreamEndCapture(this.#stream, out));
    }
    const executable = wide((out) => cuda.cuGraphInstantiateWithFlags(out, graph, 0));
    cuda.cuGraphDestroy(graph);
    return executable;
  }

  replay(graph: bigint): void {
    this.#cuda.cuGraphLaunch(graph, this.#stream);
  }

  destroy(graph: bigint): void {
    this.#cuda.cuGraphExecDestroy(graph);
  }
}

/** V8 keeps a small array's values among the objects that it moves, until its buffer is asked for. */
function addressOf({ buffer, byteOffset }: ArrayBufferView): bigint {
  return koffi.address(buffer) + BigInt(byteOffset);
}

function openDriver(): Calls<"cuda"> {
  try {
    const cuda = bind("cuda", ["libcuda.so.1"]);
    cuda.cuInit(0);
    return cuda;
  } catch (cause) {
    const needs = "The cuda engine needs Linux, an NVIDIA GPU and its driver, version 525 or later";
    throw new Error(`${needs}. Install the driver, and check it with nvidia-smi (${(cause as Error).message})`, {
      cause,
    });
  }
}
