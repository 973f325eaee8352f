import { setImmediate } from "node:timers/promises";
import { cpuEngine, type Engine, type Precision } from "@sparsetune/compute";
import { type Matrix, rowRange, stackRows } from "@sparsetune/linalg";
import type { SavedTuner } from "@sparsetune/tuner";
import type { Piscina } from "piscina";
import { type Maker, makerOf } from "../engines";
import { measure, type Trial } from "./measure";
import { SEQUENTIAL, type SolverName } from "./methods";

/** What a figure works with. */
export interface Lab {
  /** How many signals a point has, given the figure's own choice. */
  signals(usual: number): number;
  /** The weights of the paper's network that were trained through this solver. */
  weights(solver: SolverName): SavedTuner;
  /** What `measure` gives, from the chosen engine or from worker threads. */
  errors(trial: Trial): Promise<Matrix>;
  /** The chosen engine, for work that does not go through `errors`. */
  engine(precision: Precision): Engine;
  onProgress(done: number, total: number, note?: string): void;
  /** Set when a search that is usually drawn from its stored log is to be run again. */
  readonly rerun?: Rerun;
  /** What has done the work so far, and which methods stayed on the CPU whatever the engine. */
  usage(): Maker & { readonly onCpu: readonly string[] };
}

export interface Rerun {
  /** Where the new log, and any download, go. */
  readonly out: string;
  readonly pool: Piscina;
  readonly data?: string;
  readonly trials?: number;
  readonly epochs?: number;
  readonly maxUnits?: number;
}

export interface LabSettings extends Pick<Lab, "weights" | "engine" | "rerun" | "onProgress"> {
  readonly signals?: number;
  runOnCpu(trial: Trial): Promise<Matrix>;
}

/** Trials are cut into pieces of this many signals, whatever the number of workers. A card wants large ones. */
const PIECE = { cpu: 256, device: 16_384 };

export function createLab({ signals, runOnCpu, ...shared }: LabSettings): Lab {
  let [done, total] = [0, 0];
  let used = cpuEngine();
  const onCpu = new Set<string>();

  function engine(precision: Precision): Engine {
    used = shared.engine(precision);
    return used;
  }

  /** One thread feeds a card. It pauses between pieces, for the workers and the progress bar. */
  let queue: Promise<unknown> = Promise.resolve();
  function runOnDevice(trial: Trial): Promise<Matrix> {
    const errors = queue.then(() => setImmediate()).then(() => measure(trial, engine("float64")));
    queue = errors;
    return errors;
  }

  async function errors(trial: Trial): Promise<Matrix> {
    const { method, samples } = trial;
    if (!("tuner" in method)) onCpu.add(SEQUENTIAL[method.solver]);
    const isOnDevice = "tuner" in method && engine("float64").name !== "cpu";
    const [run, size] = isOnDevice ? [runOnDevice, PIECE.device] : [runOnCpu, PIECE.cpu];
    const pieces = Array.from({ length: Math.ceil(samples.x.rows / size) }, async (_, piece) => {
      const [x, y] = [samples.x, samples.y].map((matrix) => rowRange(matrix, piece * size, (piece + 1) * size));
      shared.onProgress(done, ++total);
      const part = await run({ ...trial, samples: { x, y, noiseVariance: samples.noiseVariance } });
      shared.onProgress(++done, total);
      return part;
    });
    return stack(await Promise.all(pieces));
  }

  return {
    ...shared,
    engine,
    errors,
    signals: (usual) => signals ?? usual,
    usage: () => ({ ...makerOf(used), onCpu: [...onCpu] }),
  };
}

/** The matrices one above the other. */
export function stack(parts: readonly Matrix[]): Matrix {
  return stackRows(
    parts.map(({ data }) => data),
    parts[0].columns,
  );
}
