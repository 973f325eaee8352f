// Runs the whole engine with no GPU. NVRTC is the real one and compiles every kernel; the other three libraries are
// emulated, behind real C function pointers, so that arguments cross koffi as they would to NVIDIA's.
import { mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { emulateAlgebra } from "./algebra.js";
import { emulateDriver } from "./driver.js";
import { compileForHost } from "./host-kernels.js";

const EMULATED = ["cublas", "cublasLt", "cusolver", "cusparse", "nvJitLink"];

/** A folder with the toolkit's NVRTC, and an empty file for each emulated library. */
function stage(toolkit) {
  const folder = mkdtempSync(join(tmpdir(), "sparsetune-cuda-"));
  const nvrtc = readdirSync(join(toolkit, "lib")).filter((file) => file.startsWith("libnvrtc"));
  for (const file of nvrtc) symlinkSync(join(toolkit, "lib", file), join(folder, file));
  for (const name of EMULATED)
    for (const major of [11, 12, 13]) writeFileSync(join(folder, `lib${name}.so.${major}`), "");
  return folder;
}

/** Replaces `koffi.load`. `toolkit` is a folder with lib/libnvrtc.so.12 or 13. */
export function emulateCuda(koffi, toolkit, totalBytes = 2 ** 32) {
  const folder = stage(toolkit);
  process.env.SPARSETUNE_CUDA = folder;
  const load = koffi.load.bind(koffi);
  let source;
  const machine = { koffi, load, totalBytes, version: 13_000, takeKernels: () => compileForHost(load, source) };
  const driver = emulateDriver(machine);
  const functions = { ...driver.functions, ...emulateAlgebra(machine, driver) };

  const emulated = {
    func(name, result, parameters) {
      const type = koffi.proto(result, parameters);
      const call = (...values) => functions[name](...values) ?? (result === "int" ? 0 : null);
      return koffi.decode(koffi.register(call, koffi.pointer(type)), type);
    },
  };
  const watched = (library) => ({
    func(name, ...signature) {
      const call = library.func(name, ...signature);
      if (name !== "nvrtcCreateProgram") return call;
      return (...values) => {
        source = values[1];
        return call(...values);
      };
    },
  });
  koffi.load = (path) => {
    const [, name] = basename(path).match(/^lib(\w+)\./) ?? [];
    if (name === "cuda" || EMULATED.includes(name)) return emulated;
    return name === "nvrtc" ? watched(load(path)) : load(path);
  };
  return { counts: driver.counts, usedBytes: driver.usedBytes, close: () => rmSync(folder, { recursive: true }) };
}
