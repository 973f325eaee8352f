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
export { ENGINE_NAMES, type EngineChoice, type EngineName, toEngine } from "./choose";
export { cpuEngine } from "./cpu/engine";
export type { Engine, Machine, Precision } from "./engine";
export { evaluate } from "./evaluate";
export { glorot } from "./glorot";
export type { Program } from "./graph";
export { type Routine, record } from "./record";
export { createTape, type Tape, type Taped } from "./tape";
