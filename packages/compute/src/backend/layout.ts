import { alignUp, type Matrix } from "@sparsetune/linalg";
import type { Shape } from "../arithmetic";
import type { Precision } from "../engine";

/** The CPU's kernels work on whole vectors, so they reach past a value's end, though they change nothing there. */
const OVERRUN = 64;

export const ARRAYS = { float64: Float64Array, float32: Float32Array, int32: Int32Array };

/** Data to copy into memory when a program is loaded. */
export interface Segment {
  readonly address: number;
  readonly data: ArrayLike<number>;
  readonly type: keyof typeof ARRAYS;
}

/** Gives out a program's addresses. Released blocks are reused newest first, while they are still in the cache. */
export class Layout {
  readonly segments: Segment[] = [];
  readonly bytesPerValue: number;
  end: number;
  readonly #released = new Map<number, number[]>();
  readonly #constants = new Map<unknown, number>();

  constructor(
    origin: number,
    readonly precision: Precision,
  ) {
    this.end = origin;
    this.bytesPerValue = ARRAYS[precision].BYTES_PER_ELEMENT;
  }

  /** A block that has never been used. */
  reserve(bytes: number): number {
    const address = this.end;
    this.end += alignUp(bytes) + OVERRUN;
    return address;
  }

  bytesOf({ rows, columns }: Shape): number {
    return rows * columns * this.bytesPerValue;
  }

  borrow(bytes: number): number {
    return this.#released.get(alignUp(bytes))?.pop() ?? this.reserve(bytes);
  }

  release(address: number, bytes: number): void {
    const blocks = this.#released.get(alignUp(bytes));
    if (blocks) blocks.push(address);
    else this.#released.set(alignUp(bytes), [address]);
  }

  store(data: ArrayLike<number>, type: Segment["type"]): number {
    const address = this.reserve(data.length * ARRAYS[type].BYTES_PER_ELEMENT);
    this.segments.push({ address, data, type });
    return address;
  }

  /** The address of a constant, which all routines share. */
  constant(value: number | Matrix): number {
    const address =
      this.#constants.get(value) ?? this.store(typeof value === "number" ? [value] : value.data, this.precision);
    this.#constants.set(value, address);
    return address;
  }
}
