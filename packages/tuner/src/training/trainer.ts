import { type Engine, type Machine, mapValues, type Values } from "@sparsetune/compute";
import { type Matrix, zeros } from "@sparsetune/linalg";
import { gatherRows, type Table } from "./examples";
import { optimizerVariables, type TrainingRoutine, trainingProgram, variableName } from "./program";
import type { Unrolling } from "./unroll";

export interface TrainerSettings {
  readonly engine: Engine;
  readonly batchSize: number;
  readonly clipNorm: number;
}

/** An unrolled solver and its optimizer, loaded on an engine. `example` gives the layout of the tables to come. */
export class Trainer {
  readonly #machine: Machine<TrainingRoutine>;
  readonly #weights: Values<Matrix>;
  readonly #batch: Values<Matrix>;
  readonly #batchSize: number;

  constructor(unrolling: Unrolling, example: Table, { engine, batchSize, clipNorm }: TrainerSettings) {
    this.#machine = engine.load(trainingProgram(unrolling, example, batchSize, clipNorm));
    this.#weights = unrolling.tuner.weights;
    this.#batch = mapValues(example, ({ columns }) => zeros(batchSize, columns));
    this.#batchSize = batchSize;
    for (const [name, { data }] of Object.entries(this.#weights))
      this.#machine.write(variableName("parameter", name), data);
  }

  /** Takes one step on the chosen rows, and returns their mean loss. A gradient that is not finite gives NaN and no step. */
  step(table: Table, chosen: ArrayLike<number>, rate: number): number {
    const machine = this.#machine;
    this.#load(table, chosen);
    machine.write("share", new Float64Array(this.#batchSize).fill(1 / chosen.length, 0, chosen.length));
    machine.run("differentiate");
    if (!Number.isFinite(machine.read("norm").data[0])) return NaN;
    machine.write("rate", [rate]);
    machine.run("update");
    return machine.read("loss").data[0];
  }

  /** The sum of the chosen rows' losses. */
  totalLoss(table: Table, chosen: ArrayLike<number>): number {
    this.#load(table, chosen);
    this.#machine.run("evaluate");
    const { data } = this.#machine.read("losses");
    return data.subarray(0, chosen.length).reduce((sum, loss) => sum + loss);
  }

  weights(): Values<Matrix> {
    return mapValues(this.#weights, (_, name) => this.#machine.read(variableName("parameter", name)));
  }

  /** The weights, Adam's moments and the count of steps. */
  snapshot(): Values<Matrix> {
    return mapValues(optimizerVariables(this.#weights), (_, name) => this.#machine.read(name));
  }

  restore(snapshot: Values<Matrix>): void {
    for (const [name, { data }] of Object.entries(snapshot)) this.#machine.write(name, data);
  }

  #load(table: Table, chosen: ArrayLike<number>): void {
    for (const name in this.#batch) this.#machine.write(name, gatherRows(table[name], chosen, this.#batch[name]));
  }
}
