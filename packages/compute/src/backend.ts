// What an engine is built from. It holds no state, and users of engines need none of it.
export type { BinaryName, UnaryName } from "./arithmetic";
export { applyToRows } from "./backend/apply";
export { ARRAYS, type Layout } from "./backend/layout";
export {
  type Copy,
  joinCopies,
  type Memory,
  type Placed,
  placeRoutine,
  placeVariables,
  type Step,
} from "./backend/place";
export { type Resident, Residents } from "./backend/residents";
export { perPrecision, TINY } from "./engine";
export type { Application, Graph, Node, Operation } from "./graph";
export { sizeOf } from "./shapes";
