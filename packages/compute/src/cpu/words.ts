import { INSTRUCTION_WORDS, type Kernel } from "../../assembly/opcodes";
import type { Placed } from "../backend/place";

/** An `Instruction` of assembly/instruction.ts. */
export function words(
  kernel: Kernel,
  out: Placed,
  operands: readonly Placed[],
  [first = 0, second = 0, third = 0]: readonly number[] = [],
): number[] {
  const result = [kernel, first, second, third];
  for (const { address, rows, columns } of [out, ...operands]) result.push(address, rows, columns);
  while (result.length < INSTRUCTION_WORDS) result.push(0);
  return result;
}
