// A stand-in for the CUDA driver, as strict as the real one: work waits in the stream until it is synchronised, new
// memory holds NaN, and a capture refuses whatever would wait for the card.
import assert from "node:assert";

const [OUT_OF_MEMORY, CAPTURE_UNSUPPORTED] = [2, 900];
const STREAM = 0x5000n;

export function emulateDriver({ koffi, load, takeKernels, totalBytes, version }) {
  const libc = load("libc.so.6");
  const [malloc, free] = [libc.func("void *malloc(size_t)"), libc.func("void free(void *)")];
  const [memset, memcpy] = [
    libc.func("void *memset(void *, int, size_t)"),
    libc.func("void *memcpy(void *, void *, size_t)"),
  ];
  const [blocks, objects, waiting] = [new Map(), new Map(), []];
  const counts = { launches: 0, replays: 0, allocations: 0 };
  let [captured, lastHandle, hasContext] = [undefined, 0x10000n, false];

  const put = (out, type, value) => void koffi.encode(out, type, value);
  function create(out, object) {
    objects.set(++lastHandle, object);
    put(out, "uint64", lastHandle);
  }
  function enqueue(stream, work) {
    assert(hasContext && stream === STREAM, "Work must go to the engine's stream");
    (captured ?? waiting).push(work);
  }
  function onDevice(address, bytes) {
    const start = BigInt(address);
    assert(
      [...blocks].some(([base, size]) => start >= base && start + BigInt(bytes) <= base + BigInt(size)),
      "Not device memory",
    );
    return start;
  }
  const outsideCapture =
    (call) =>
    (...values) =>
      captured ? CAPTURE_UNSUPPORTED : call(...values);
  const usedBytes = () => [...blocks.values()].reduce((sum, size) => sum + size, 0);
  const drain = () => {
    for (const work of waiting.splice(0)) work();
  };

  const functions = {
    cuInit() {},
    cuGetErrorName: () => 1,
    cuDriverGetVersion: (out) => put(out, "int", version),
    cuDeviceGet: (out) => put(out, "int", 0),
    cuDeviceGetName: (out) => void memcpy(out, Buffer.from("Emulated GPU\0"), 13),
    cuDeviceGetAttribute: (out, which) => put(out, "int", { 75: 9, 76: 0 }[which]),
    cuDeviceTotalMem_v2: (out) => put(out, "uint64", totalBytes),
    cuDevicePrimaryCtxRetain: (out) => create(out, "context"),
    cuCtxSetCurrent(context) {
      hasContext = objects.get(context) === "context";
    },
    cuStreamCreate: (out) => put(out, "uint64", STREAM),
    cuStreamSynchronize: outsideCapture(drain),
    cuMemAlloc_v2: outsideCapture((out, bytes) => {
      if (usedBytes() + bytes > totalBytes) return OUT_OF_MEMORY;
      const address = memset(malloc(bytes), 255, bytes);
      blocks.set(address, bytes);
      counts.allocations++;
      put(out, "uint64", address);
    }),
    cuMemFree_v2: outsideCapture((address) => {
      drain();
      assert(blocks.delete(BigInt(address)), "Freed twice");
      free(BigInt(address));
    }),
    cuMemsetD8Async: (address, value, bytes, stream) =>
      enqueue(stream, () => memset(onDevice(address, bytes), value, bytes)),
    cuMemcpyHtoDAsync_v2: outsideCapture((to, from, bytes, stream) =>
      enqueue(stream, () => memcpy(onDevice(to, bytes), from, bytes)),
    ),
    cuMemcpyDtoHAsync_v2: outsideCapture((to, from, bytes, stream) =>
      enqueue(stream, () => memcpy(to, onDevice(from, bytes), bytes)),
    ),
    cuModuleLoadData: outsideCapture((out, image) => {
      assert.equal(koffi.decode(image, "uint32_be"), 0x7f454c46, "Not a cubin");
      create(out, takeKernels());
    }),
    cuModuleGetFunction: (out, module, name) => create(out, objects.get(module).get(name)),
    cuLaunchKernel(handle, x, y, z, size, sizeY, sizeZ, sharedBytes, stream, pointers, extra) {
      const { count, run } = objects.get(handle);
      assert(x >= 1 && x < 2 ** 31 && y >= 1 && y < 2 ** 16 && size <= 1024 && count <= 512, "Past the card's limits");
      assert.deepEqual([z, sizeY, sizeZ, sharedBytes, extra], [1, 1, 1, 0, null]);
      const values = BigUint64Array.from(koffi.decode(pointers, "uint64", count), (at) =>
        BigInt(koffi.decode(at, "uint64")),
      );
      const own = values.map((_, i) => koffi.address(values.buffer) + BigInt(8 * i));
      counts.launches++;
      enqueue(stream, () => [values, run(x, y, size, own)]);
    },
    cuStreamBeginCapture_v2: outsideCapture(() => {
      captured = [];
    }),
    cuStreamEndCapture(_, out) {
      create(out, captured);
      captured = undefined;
    },
    cuGraphInstantiateWithFlags: (out, graph) => create(out, [...objects.get(graph)]),
    cuGraphLaunch: outsideCapture((graph, stream) => {
      counts.replays++;
      for (const work of objects.get(graph)) enqueue(stream, work);
    }),
    cuGraphDestroy: (graph) => assert(objects.delete(graph)),
    cuGraphExecDestroy: (graph) => assert(objects.delete(graph)),
  };
  return { functions, counts, usedBytes, create, objects, enqueue, onDevice, outsideCapture };
}
