import type { Engine } from "@sparsetune/compute";
import { readWeights } from "../weights";
import { createLab, type Lab } from "./lab";
import { measure } from "./measure";

/** A lab on this thread, with the shipped weights and this many signals a point. */
export function localLab(engine: Engine, signals: number): Lab {
  return createLab({
    signals,
    weights: readWeights,
    engine: () => engine,
    runOnCpu: async (trial) => measure(trial),
    onProgress() {},
  });
}
