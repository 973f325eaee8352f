import { checkedMachine } from "../backend/checked";
import { perPrecision } from "../engine";
import { CpuRunner } from "./runner";

/** More would push a step's values out of the cache. A large matrix is out of it anyway, and is read once a batch. */
const batchRows = (columns: number): number => (columns <= 256 ? 32 : 64);

/** Runs programs on WebAssembly SIMD kernels, and large products on the system's BLAS where there is one. */
export const cpuEngine = perPrecision((precision) => ({
  name: "cpu",
  precision,
  device: "CPU",
  batchRows,
  load: (program) => checkedMachine(program, new CpuRunner(program, precision)),
}));
