export { decibels, nmse } from "./nmse";
export type { SolverOptions } from "./options";
export { type OracleOptions, supportOracle } from "./oracle";
export { type SblOptions, sbl } from "./sbl";
export type { Start } from "./scaling";
export type { Solution, Status } from "./solution";
export type { AsyncOptions, BatchOptions, Solver } from "./solver";
export { uampSbl } from "./uamp-sbl";
