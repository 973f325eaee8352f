import { blasInUse, expectChoice } from "@sparsetune/linalg";
import type { Engine, Precision } from "../engine";
import { CpuMachine } from "./machine";

/** Runs programs on WebAssembly SIMD kernels, and large products on the system's BLAS where there is one. */
export function cpuEngine(precision: Precision = "float64"): Engine {
  expectChoice(precision, "precision", ["float64", "float32"]);
  return {
    name: "cpu",
    precision,
    // Asking looks for a system BLAS, which small jobs never need.
    get device() {
      return blasInUse().description;
    },
    load: (program) => new CpuMachine(program, precision),
  };
}
