export { type AdamState, adamStep, globalNorm } from "./adam";
export {
  type Arithmetic,
  mapValues,
  type Operand,
  type Posterior,
  rowMean,
  type Shape,
  total,
  type Values,
} from "./arithmetic";
export { cpuEngine } from "./cpu/engine";
export { type Engine, evaluate, type Machine, type Precision } from "./engine";
export type { Program } from "./graph";
export { type Routine, record } from "./record";
export { createTape, type Tape, type Taped } from "./tape";
