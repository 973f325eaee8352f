// Algorithm 2.1 of Rasmussen and Williams, "Gaussian Processes for Machine Learning", on the kernels in assembly/.
//
//   n, d   the numbers of points and of coordinates
//   ℓ      a length scale for each coordinate; r² = Σ (difference / ℓ)², where unlike categories differ by 1
//   m, σ²  the prior's constant mean and its signal variance
//   g      the noise ratio: noise variance / σ²
//   R      n × n, the correlations k(r) plus g I, so that the covariance of y is σ² R
//   W      the inverse of R's lower Cholesky factor, which the likelihood's gradient needs anyway
//   α      R⁻¹ (y − m)
import { Heap } from "@sparsetune/linalg";
import { wasm } from "../generated/kernels";

export const KERNELS = ["matern52", "rbf"] as const;
export type KernelName = (typeof KERNELS)[number];

export type Point = readonly number[];

/** Where a process was observed, and how it measures likeness. */
export interface Inputs {
  readonly points: readonly Point[];
  readonly kernel: KernelName;
  /** The coordinates that hold a category's index. */
  readonly categorical: readonly boolean[];
}

const REGIONS = ["points", "weights", "caps", "query", "output", "targets", "alpha", "factor"] as const;
type Region = (typeof REGIONS)[number];

/** The exports of assembly/index.ts, whose sources document them. */
interface Kernels extends Record<Region | "order", WebAssembly.Global> {
  layOut(n: number, d: number, rbf: boolean): number;
  factorize(noiseRatio: number): number;
  solve(mean: number): void;
  differentiate(signalVariance: number): number;
  predictMean(): number;
  predictVariance(): number;
  predictGradients(): void;
}

/** Loading the system's BLAS takes longer than it saves on a model of up to this many points. */
const SMALL_MODEL = 100;

/** A heap that holds one model at a time. */
class Slot extends Heap<Kernels> {
  resident: Workspace | undefined;

  override system(): ReturnType<Heap<Kernels>["system"]> {
    return this.resident && this.resident.inputs.points.length > SMALL_MODEL ? super.system() : undefined;
  }
}

/** Two, because a score takes turns between the objective's model and that of its failures. */
const slots: Slot[] = [];
let lastUsed = 0;

/**
 * One model's memory. All models share the slots, and one that makes way keeps its contents in an ordinary array,
 * so the garbage collector frees everything.
 */
export class Workspace {
  readonly inputs: Inputs;
  /** Where each region starts among the heap's values. */
  readonly at = {} as Record<Region, number>;
  #saved: Float64Array | undefined;

  constructor(inputs: Inputs) {
    this.inputs = inputs;
    const { kernels, values } = this.enter();
    const { at } = this;
    for (const region of REGIONS) at[region] = kernels[region].value / 8;
    values.fill(0, at.points, at.alpha);
    const order: number = kernels.order.value;
    inputs.categorical.forEach((isCategory, k) => {
      values[at.caps + k] = isCategory ? 1 : Infinity;
      for (let i = 0; i < inputs.points.length; i++) values[at.points + k * order + i] = inputs.points[i][k];
    });
  }

  enter(): Heap<Kernels> {
    if (slots[lastUsed]?.resident === this) return slots[lastUsed];
    // New models all take the first slot, so that a series of large ones grows only one heap.
    lastUsed = this.#saved || slots[1 - lastUsed]?.resident === this ? 1 - lastUsed : 0;
    slots[lastUsed] ??= new Slot(wasm);
    const slot = slots[lastUsed];
    if (slot.resident !== this) this.#moveInto(slot);
    return slot;
  }

  #moveInto(slot: Slot): void {
    const { resident } = slot;
    if (resident) resident.#saved = slot.values.slice(resident.at.points, resident.at.factor);
    slot.resident = undefined;
    const { points, categorical, kernel } = this.inputs;
    slot.reserve(slot.kernels.layOut(points.length, categorical.length, kernel === "rbf"));
    if (this.#saved) slot.values.set(this.#saved, this.at.points);
    this.#saved = undefined;
    slot.resident = this;
  }
}
