import { BLOCK_BYTES, Element, Kernel } from "../../assembly/opcodes";
import type { Layout } from "../backend/layout";
import type { Copy, Placed } from "../backend/place";
import { SCALAR, sameShape, sizeOf } from "../shapes";
import { words } from "./words";

interface Summing {
  readonly sums: Placed;
  readonly weights?: Placed;
}

/** A `Pass` of assembly/chain.ts, after the instructions that spread its broadcast operands. */
export function encodeChain(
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
    if (operand.columns === out.columns && (operand.columns > 1 || operand.rows === out.rows)) {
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

  // Without a sum, or a broadcast row or column, all rows are one long run.
  const isOneRun = !summing && operands.every((operand) => sameShape(operand, out) || sameShape(operand, SCALAR));
  const shape = isOneRun ? [1, sizeOf(out)] : [out.rows, out.columns];
  return code.concat(Kernel.Map, inner, middle, outer, out.address, shape, a, b, c, d, w, summing?.sums.address ?? 0);
}

export function encodeCopies(layout: Layout, copies: readonly Copy[]): number[] {
  return copies.flatMap(({ to, from }) => encodeChain(layout, [Element.Keep], to, [from]));
}
