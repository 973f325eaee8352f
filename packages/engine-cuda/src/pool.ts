import { type Calls, wide } from "./bind";

export interface Block {
  readonly address: bigint;
  readonly bytes: number;
}

/** Device memory. Allocating and freeing both wait for the card, so a returned block serves the next of about its size. */
export class Pool {
  readonly #spare: Block[] = [];

  constructor(private readonly cuda: Calls<"cuda">) {}

  take(bytes: number): Block {
    const fitting = this.#spare.findIndex((block) => block.bytes >= bytes && block.bytes <= 2 * bytes);
    if (fitting >= 0) return this.#spare.splice(fitting, 1)[0];
    for (const { address } of this.#spare.splice(0)) this.cuda.cuMemFree_v2(address);
    try {
      return { address: wide((out) => this.cuda.cuMemAlloc_v2(out, bytes)), bytes };
    } catch (cause) {
      const size = `${(bytes / 2 ** 20).toFixed(0)} MiB`;
      throw new RangeError(`The GPU cannot give this program its ${size}: ${(cause as Error).message}`, { cause });
    }
  }

  /** No work that uses the block may be waiting. */
  give(block: Block): void {
    this.#spare.push(block);
  }
}
