// The one table of kernel numbers: both the compiler (TypeScript) and the kernels (AssemblyScript) import it.

export enum Kernel {
  /** outer(middle(inner(a, b), c), d), element by element. Its instruction is a `Pass`. */
  Map,
  Spread,
  RowSum,
  RowInnerProduct,
  RowSumOfLogs,
  ColumnSum,
  /** Its details say which factors are transposed. */
  Matmul,
  /** The details of these four start with the width of a panel. The first also says whether it transposes. */
  PackPanels,
  MultiplyPanels,
  MultiplyRows,
  MultiplyBlocks,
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

/** The 32-bit words in an instruction, whose fields `Instruction` and `Pass` list. */
export const INSTRUCTION_WORDS = 23;

/** Element-wise kernels take this many bytes of each operand at a time. */
export const BLOCK_BYTES = 64;
