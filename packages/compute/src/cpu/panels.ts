// Products with a constant matrix read a copy that was laid out for them when the program was loaded.
import { type Matrix, systemBlas } from "@sparsetune/linalg";
import { Kernel } from "../../assembly/opcodes";
import type { Shape } from "../arithmetic";
import type { Layout } from "../backend/layout";
import type { Placed } from "../backend/place";
import type { Node } from "../graph";
import { sizeOf } from "../shapes";
import { words } from "./words";

/** A smaller matrix stays in the first cache in any layout. */
const LEAST_VALUES = 2 ** 12;
/** A matrix with fewer values stays in the second cache, even as two copies. */
const CACHED_VALUES = 2 ** 15;
/** Fewer rows are multiplied one by one, at the speed of reading. With more, a system BLAS's own packing costs little. */
const ROWS = { least: 4, most: 128 };
/** The bytes across the panels that each kernel takes. OpenBLAS reads blocks of this width fastest. */
const PANEL_BYTES = { tiles: 32, rows: 64, blocks: 256 };
/** What filling up the last panel may multiply the work by, and what all of a program's copies may take. */
const MOST_PADDING = 1.25;
const MOST_BYTES = 2 ** 27;

type Packing = [kernel: Kernel, width: number];

export class Panels {
  /** The instructions that make the copies. */
  readonly setUp: number[] = [];
  readonly #copies = new Map<string, number>();
  #bytes = 0;

  constructor(private readonly layout: Layout) {}

  /** The instruction for a product, if a copy of its right factor makes it faster. */
  encode({ operation, inputs, rows, columns }: Node, out: Placed, [a, b]: readonly Placed[]): number[] | undefined {
    const constant = inputs[1].operation;
    if (operation.kind !== "matmul" || operation.transposeA || constant.kind !== "matrix") return undefined;
    const packing = packingFor(constant.matrix, operation.transposeB, rows, this.layout.bytesPerValue);
    if (!packing) return undefined;
    const [kernel, width] = packing;
    const shape = { rows: a.columns, columns };
    const address = this.#copyOf(b, operation.transposeB, shape, width);
    return address === undefined ? undefined : words(kernel, out, [a, { ...shape, address }], [width]);
  }

  #copyOf(b: Placed, isTransposed: boolean, shape: Shape, width: number): number | undefined {
    const key = `${b.address} ${isTransposed} ${width}`;
    if (this.#copies.has(key)) return this.#copies.get(key);
    const columns = width * Math.ceil(shape.columns / width);
    const bytes = this.layout.bytesOf({ ...shape, columns });
    if (columns > MOST_PADDING * shape.columns || this.#bytes + bytes > MOST_BYTES) return undefined;
    this.#bytes += bytes;
    const address = this.layout.reserve(bytes);
    this.#copies.set(key, address);
    this.setUp.push(...words(Kernel.PackPanels, { ...shape, address }, [b], [width, Number(isTransposed)]));
    return address;
  }
}

function packingFor(matrix: Matrix, isTransposed: boolean, rows: number, bytesPerValue: number): Packing | undefined {
  if (sizeOf(matrix) < LEAST_VALUES) return undefined;
  const isCached = sizeOf(matrix) < CACHED_VALUES;
  if (rows < ROWS.least) return isCached ? [Kernel.MultiplyRows, PANEL_BYTES.rows / bytesPerValue] : undefined;
  const blas = systemBlas();
  if (!blas) return [Kernel.MultiplyPanels, PANEL_BYTES.tiles / bytesPerValue];
  // One panel is the plain transpose, by which OpenBLAS multiplies 30% sooner.
  if (isCached) return isTransposed ? [Kernel.MultiplyBlocks, matrix.rows] : undefined;
  const gains = blas.prefersSmallProducts && rows <= ROWS.most;
  return gains ? [Kernel.MultiplyBlocks, PANEL_BYTES.blocks / bytesPerValue] : undefined;
}
