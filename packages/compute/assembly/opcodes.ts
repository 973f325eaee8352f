// The one table of kernel numbers: both the compiler (TypeScript) and the kernels (AssemblyScript) import it.

export enum Kernel {
  /** outer(inner(a, b), c), element by element. Its details are the inner and the outer `Element`. */
  Map,
  RowSum,
  RowInnerProduct,
  RowSumOfLogs,
  ColumnSum,
  /** Its details say which factors are transposed. */
  Matmul,
  /** The details of the three posterior kernels are the addresses in `PosteriorData`. */
  PosteriorByColumns,
  PosteriorByRows,
  PosteriorAdjoint,
}

export enum Element {
  Keep,
  Add,
  Sub,
  Mul,
  Div,
  SubFrom,
  DivInto,
  Max,
  Min,
  Greater,
  Sqrt,
  Exp,
  Log,
  Tanh,
}

/** The 32-bit words in an instruction, whose fields assembly/instruction.ts lists. */
export const INSTRUCTION_WORDS = 16;
