// Products with a constant matrix read a copy that was laid out for them when the program was loaded.
import { type Matrix, systemBlas } from "@sparsetune/linalg";
import { Kernel } from "../../assembly/opcodes";
import type { Layout } from "../backend/layout";
import type { Placed } from "../backend/place";
import type { Node } from "../graph";
import { sizeOf } from "../shapes";
import { words } from "./words";

/** A smaller matrix stays in the first cache in any layout. Copies of a larger one would cost too much memory. */
const VALUES = { least: 2 ** 12, most: 2 ** 22 };
/** The bytes across a panel that linalg's kernels take, and that OpenBLAS reads fastest in place. */
const PANEL_BYTES = { own: 64, system: 256 };
/** Up to this many values, the matrix stays in the second cache, even as two copies. */
const MOST_CACHED = 2 ** 15;
/** Fewer rows are multiplied one by one, at the speed of reading. With more, a system BLAS's own packing costs little. */
const ROWS = { least: 4, most: 128 };

export class Panels {
  /** The instructions that make the copies. */
  readonly setUp: number[] = [];
  readonly #copies = new Map<string, number>();

  constructor(private readonly layout: Layout) {}

  /** The instruction for a product, if a copy of its right factor makes it faster. */
  encode({ operation, inputs, rows, columns }: Node, out: Placed, [a, b]: readonly Placed[]): number[] | undefined {
    const constant = inputs[1].operation;
    if (operation.kind !== "matmul" || operation.transposeA || constant.kind !== "matrix") return undefined;
    const { layout } = this;
    const width = panelWidth(constant.matrix, operation.transposeB, rows, layout.bytesPerValue);
    if (width === undefined) return undefined;
    const key = `${b.address} ${operation.transposeB} ${width}`;
    const shape = { rows: a.columns, columns };
    let address = this.#copies.get(key);
    if (address === undefined) {
      address = layout.reserve(layout.bytesOf({ ...shape, columns: width * Math.ceil(columns / width) }));
      this.#copies.set(key, address);
      this.setUp.push(...words(Kernel.PackPanels, { ...shape, address }, [b], [width, Number(operation.transposeB)]));
    }
    return words(Kernel.MultiplyPanels, out, [a, { ...shape, address }], [width]);
  }
}

function panelWidth(matrix: Matrix, isTransposed: boolean, rows: number, bytesPerValue: number): number | undefined {
  const values = sizeOf(matrix);
  if (values < VALUES.least || values > VALUES.most) return undefined;
  const blas = systemBlas();
  if (rows < ROWS.least && (blas || values > MOST_CACHED)) return undefined;
  if (!blas) return PANEL_BYTES.own / bytesPerValue;
  // One panel is the plain transpose, by which OpenBLAS multiplies 30% sooner.
  if (values <= MOST_CACHED) return isTransposed ? matrix.rows : undefined;
  return blas.prefersSmallProducts && rows <= ROWS.most ? PANEL_BYTES.system / bytesPerValue : undefined;
}
