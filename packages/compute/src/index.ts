export { type AdamState, adamStep, globalNorm } from "./adam";
export {
  type Arithmetic,
  type LinearMap,
  mapValues,
  type Operand,
  type Posterior,
  reshape,
  rowMean,
  type Shape,
  total,
  type Values,
} from "./arithmetic";
export { cpuEngine } from "./cpu/engine";
export { type Engine, evaluate, expectEngine, type Machine, type Precision } from "./engine";
export { glorot } from "./glorot";
export type { Program } from "./graph";
export { type Routine, record } from "./record";
export { createTape, type Tape, type Taped } from "./tape";
