import type { BinaryName, UnaryName } from "@sparsetune/compute/backend";

/** The C for each element-wise operation. A new one needs only its line here. */
export const EXPRESSIONS: Readonly<Record<BinaryName | UnaryName | "broadcast", (a: string, b: string) => string>> = {
  broadcast: (a) => a,
  add: (a, b) => `${a} + ${b}`,
  sub: (a, b) => `${a} - ${b}`,
  mul: (a, b) => `${a} * ${b}`,
  div: (a, b) => `${a} / ${b}`,
  max: (a, b) => `${a} < ${b} ? ${b} : ${a}`,
  min: (a, b) => `${b} < ${a} ? ${b} : ${a}`,
  greater: (a, b) => `${a} > ${b}`,
  sqrt: (a) => `sqrt(${a})`,
  exp: (a) => `exp(${a})`,
  log: (a) => `log(${a})`,
  tanh: (a) => `tanh(${a})`,
};
