import { BLOCK_BYTES, Element, Kernel } from "../../assembly/opcodes";
import type { Layout } from "../backend/layout";
import type { Copy, Placed } from "../backend/place";
import { SCALAR, sameShape, sizeOf } from "../shapes";
import { words } from "./words";

interface Summing {
  readonly sums: Placed;
  readonly weights?: Placed;
}

/** A broadcast column takes a block for each row, so a tall value is done in bands of this many rows. */
const BAND_ROWS = 2048;

export function encodeChain(
  layout: Layout,
  elements: readonly Element[],
  out: Placed,
  operands: readonly Placed[],
  summing?: Summing,
): number[] {
  if (!summing && operands.every((operand) => sameShape(operand, out) || sameShape(operand, SCALAR))) {
    // Without a sum, or a broadcast row or column, all rows are one long run.
    const asRun = (value: Placed): Placed => ({ address: value.address, rows: 1, columns: sizeOf(value) });
    return encodePass(layout, elements, asRun(out), operands.map(asRun));
  }
  return Array.from({ length: Math.ceil(out.rows / BAND_ROWS) }, (_, index) => {
    const band = (value: Placed): Placed => bandOf(layout, value, index * BAND_ROWS);
    const sums = summing && { sums: band(summing.sums), weights: summing.weights && band(summing.weights) };
    return encodePass(layout, elements, band(out), operands.map(band), sums);
  }).flat();
}

function bandOf(layout: Layout, value: Placed, first: number): Placed {
  const { address, rows, columns } = value;
  if (rows === 1) return value;
  return {
    address: address + layout.bytesOf({ rows: first, columns }),
    rows: Math.min(BAND_ROWS, rows - first),
    columns,
  };
}

/** A `Pass` of assembly/chain.ts, after the instructions that spread its broadcast operands. */
function encodePass(
  layout: Layout,
  elements: readonly Element[],
  out: Placed,
  operands: readonly Placed[],
  summing?: Summing,
): number[] {
  const code: number[] = [];
  const spread: [address: number, bytes: number][] = [];
  /** An operand's address, stride and step. */
  function walk(operand: Placed): number[] {
    const stride = (bytes: number): number => (operand.rows === 1 ? 0 : bytes);
    if (operand.columns === out.columns) {
      return [operand.address, stride(operand.columns * layout.bytesPerValue), BLOCK_BYTES];
    }
    const address = layout.borrow(operand.rows * BLOCK_BYTES);
    spread.push([address, operand.rows * BLOCK_BYTES]);
    code.push(...words(Kernel.Spread, { ...operand, address }, [operand]));
    return [address, stride(BLOCK_BYTES), 0];
  }

  // The second of two operations is the outer one, whose operand is d.
  const [a, b = a, c = a, d = c] = operands.map(walk);
  const [inner, ...rest] = elements;
  const [outer = Element.Keep, middle = Element.Keep] = rest.reverse();
  const w = summing ? walk(summing.weights ?? { ...SCALAR, address: layout.constant(1) }) : a;
  for (const block of spread) layout.release(...block);
  return code.concat(
    Kernel.Map,
    inner,
    middle,
    outer,
    out.address,
    out.rows,
    out.columns,
    a,
    b,
    c,
    d,
    w,
    summing?.sums.address ?? 0,
  );
}

export function encodeCopies(layout: Layout, copies: readonly Copy[]): number[] {
  return copies.flatMap(({ to, from }) => encodeChain(layout, [Element.Keep], to, [from]));
}
