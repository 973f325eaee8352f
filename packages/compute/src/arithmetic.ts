import type { Matrix, ProductOptions } from "@sparsetune/linalg";

export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

/** A value, or a plain number that stands for a 1 × 1 value. */
export type Operand<T> = T | number;
export type Unary<T> = (a: T) => T;
export type Binary<T> = (a: Operand<T>, b: Operand<T>) => T;

/** Named values. */
export type Values<T> = Readonly<Record<string, T>>;

/** A rows × columns matrix that is known only by its products. They run on the host, whatever the engine. */
export interface LinearMap extends Shape {
  forward(x: Float64Array): Float64Array;
  adjoint(y: Float64Array): Float64Array;
}

export interface Posterior<T> {
  readonly mean: T;
  readonly variance: T;
}

/**
 * Batched operations on two-dimensional values of type T. A value holds one problem per row, and a side of
 * length 1 broadcasts. No number can be read out of a value, so code written over this record cannot branch
 * on data: the same function is solved with, differentiated, and run on any engine.
 */
export interface Arithmetic<T> {
  shape(a: T): Shape;
  /** The matrix must not change afterwards. */
  constant(value: number | Matrix): T;
  /** A positive number that is negligible at the engine's precision, yet safe to divide by. */
  readonly tiny: T;
  broadcast(a: Operand<T>, shape: Shape): T;

  /** The entries from number `start` on, counted row by row, in a new shape. */
  slice(a: T, start: number, shape: Shape): T;
  /** All entries of the parts, one part after another, in a new shape. */
  join(parts: readonly T[], shape: Shape): T;

  readonly add: Binary<T>;
  readonly sub: Binary<T>;
  readonly mul: Binary<T>;
  readonly div: Binary<T>;
  /** `max` and `min` keep a NaN in their first operand. */
  readonly max: Binary<T>;
  readonly min: Binary<T>;
  /** 1 where a > b, and 0 elsewhere. */
  readonly greater: Binary<T>;

  readonly sqrt: Unary<T>;
  readonly exp: Unary<T>;
  readonly log: Unary<T>;
  readonly tanh: Unary<T>;

  /** The sum along each row, as one column. */
  readonly rowSum: Unary<T>;
  /** The sum down each column, as one row. */
  readonly columnSum: Unary<T>;
  matmul(a: T, b: T, options?: ProductOptions): T;
  /** The map, or its adjoint, of each row. A program that uses one cannot be sent to a worker. */
  apply(map: LinearMap, a: T, direction: "forward" | "adjoint"): T;

  /**
   * The Gaussian posterior of each row's x, where y = A x + unit noise and x has precisions `ridge`.
   * With Z = (AᵀA + diag ridge)⁻¹, the mean is Z Aᵀ y and the variance is the diagonal of Z.
   * One row of `ridge` may serve every row of y. A row whose factorisation fails is all NaN.
   */
  posterior(a: Matrix, y: T, ridge: T): Posterior<T>;
  /** What the posterior's adjoint needs: Z times `mean`, and (Z ∘ Z) times `variance`. */
  posteriorAdjoint(a: Matrix, ridge: T, gradients: Posterior<T>): Posterior<T>;
}

export const BINARY_NAMES = ["add", "sub", "mul", "div", "max", "min", "greater"] as const;
export const UNARY_NAMES = ["sqrt", "exp", "log", "tanh"] as const;
export type BinaryName = (typeof BINARY_NAMES)[number];
export type UnaryName = (typeof UNARY_NAMES)[number];

export function rowMean<T>(ops: Arithmetic<T>, a: T): T {
  return ops.mul(ops.rowSum(a), 1 / ops.shape(a).columns);
}

/** The same entries, row by row, in rows of a new length. */
export function reshape<T>(ops: Arithmetic<T>, a: T, columns: number): T {
  const shape = ops.shape(a);
  return shape.columns === columns ? a : ops.join([a], { rows: (shape.rows * shape.columns) / columns, columns });
}

/** The sum of all entries, as a 1 × 1 value. */
export function total<T>(ops: Arithmetic<T>, a: T): T {
  return ops.columnSum(ops.rowSum(a));
}

export function mapValues<Name extends string, From, To>(
  values: Readonly<Record<Name, From>>,
  convert: (value: From, name: Name) => To,
): Record<Name, To> {
  const result = {} as Record<Name, To>;
  for (const name in values) result[name] = convert(values[name], name);
  return result;
}

/** A record with one entry for each name. */
export function fromNames<Name extends string, To>(names: readonly Name[], make: (name: Name) => To): Record<Name, To> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, To>;
}
