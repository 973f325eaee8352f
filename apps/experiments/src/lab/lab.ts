import { type Matrix, rowRange } from "@sparsetune/linalg";
import type { SavedTuner } from "@sparsetune/tuner";
import type { Trial } from "./measure";
import type { SolverName } from "./methods";

/** What a figure works with. */
export interface Lab {
  /** How many signals a point has, given the figure's own choice. */
  signals(usual: number): number;
  /** The weights of the paper's network that were trained through this solver. */
  weights(solver: SolverName): SavedTuner;
  /** What `measure` gives, from worker threads. */
  errors(trial: Trial): Promise<Matrix>;
  /** Set when a search that is usually drawn from its stored log is to be run again. */
  readonly rerun?: Rerun;
  /** For work that does not go through `errors`. */
  onProgress(done: number, total: number, note?: string): void;
}

export interface Rerun {
  /** Where the new log, and any download, go. */
  readonly out: string;
  readonly data?: string;
  readonly trials?: number;
  readonly epochs?: number;
  readonly maxUnits?: number;
}

export interface LabSettings extends Pick<Lab, "weights" | "rerun" | "onProgress"> {
  readonly signals?: number;
  run(trial: Trial): Promise<Matrix>;
}

/** Trials are cut into pieces of this many signals, whatever the number of workers. */
const PIECE = 256;

export function createLab({ signals, run, ...shared }: LabSettings): Lab {
  const { onProgress } = shared;
  let [done, total] = [0, 0];

  async function runPiece(trial: Trial, start: number): Promise<Matrix> {
    const [x, y] = [trial.samples.x, trial.samples.y].map((matrix) => rowRange(matrix, start, start + PIECE));
    onProgress(done, ++total);
    const errors = await run({ ...trial, samples: { x, y, noiseVariance: trial.samples.noiseVariance } });
    onProgress(++done, total);
    return errors;
  }

  return {
    ...shared,
    signals: (usual) => signals ?? usual,
    async errors(trial) {
      const starts = Array.from({ length: Math.ceil(trial.samples.x.rows / PIECE) }, (_, piece) => piece * PIECE);
      return stack(await Promise.all(starts.map((start) => runPiece(trial, start))));
    },
  };
}

/** The matrices one above the other. */
export function stack(parts: readonly Matrix[]): Matrix {
  const [rows, { columns }] = [parts.reduce((sum, part) => sum + part.rows, 0), parts[0]];
  const data = new Float64Array(rows * columns);
  let next = 0;
  for (const part of parts) {
    data.set(part.data, next);
    next += part.data.length;
  }
  return { rows, columns, data };
}
