import { checkedMachine } from "../backend/checked";
import { perPrecision } from "../engine";
import { CpuRunner } from "./runner";

/** More would push a step's values out of the cache. */
const BATCH_ROWS = 32;

/** Runs programs on WebAssembly SIMD kernels, and large products on the system's BLAS where there is one. */
export const cpuEngine = perPrecision((precision) => ({
  name: "cpu",
  precision,
  device: "CPU",
  batchRows: () => BATCH_ROWS,
  load: (program) => checkedMachine(program, new CpuRunner(program, precision)),
}));
