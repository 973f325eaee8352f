import { type Matrix, type MatrixLike, row, type VectorLike, zeros } from "@sparsetune/linalg";
import type { ComplexOperator, RealOperator } from "../operators/operator";
import {
  type ComplexMatrixLike,
  type ComplexVector,
  type ComplexVectorLike,
  type Parts,
  toMatrixParts,
  toVectorParts,
} from "./complex";
import type { System } from "./system";

export type SignalLike = VectorLike | ComplexVectorLike;
export type SignalsLike = MatrixLike | ComplexMatrixLike;

type Real = ArrayLike<number> | ArrayLike<ArrayLike<number>> | Matrix | RealOperator;
type IsComplex<Input> = unknown extends Input
  ? false
  : Input extends Real
    ? false
    : Input extends ComplexMatrixLike | ComplexVectorLike | ComplexOperator
      ? true
      : boolean;

/** The type of x for these inputs: complex if either is. Only its values tell whether a mathjs matrix is. */
export type Coefficients<A, Y> = [IsComplex<A> | IsComplex<Y>] extends [false]
  ? Float64Array
  : [IsComplex<A>] extends [true]
    ? ComplexVector
    : [IsComplex<Y>] extends [true]
      ? ComplexVector
      : Float64Array | ComplexVector;

/** How a problem's real values are arranged: snapshot by snapshot, each as its real and then any imaginary part. */
export interface Layout {
  readonly isComplex: boolean;
  /** The number of snapshots that share a support. Undefined for a lone signal, whose x is not a list. */
  readonly snapshots?: number;
}

/** Checked measurements, one problem per row. */
export interface Signals extends Layout {
  readonly values: Matrix;
}

export function toSignal(y: SignalLike, system: Pick<System, "rows" | "parts">): Signals {
  return arrange(toVectorParts(y, "y"), system, "y");
}

export function toSignals(ys: SignalsLike, system: Pick<System, "rows" | "parts">): Signals {
  return arrange(toMatrixParts(ys, "ys"), system, "Each row of ys");
}

/** All rows of `ys` as one problem. */
export function toJointSignal(ys: SignalsLike, system: Pick<System, "rows" | "parts">): Signals {
  const { values, isComplex } = toSignals(ys, system);
  return { values: { rows: 1, columns: values.data.length, data: values.data }, isComplex, snapshots: values.rows };
}

/** The real values that one coefficient has. */
export function channelsOf({ isComplex, snapshots = 1 }: Layout): number {
  return (isComplex ? 2 : 1) * snapshots;
}

/** A problem's real values, in the form that its measurements had. */
export function toCoefficients<X>(values: Float64Array, { isComplex, snapshots }: Layout): X {
  const one = (all: Float64Array): Float64Array | ComplexVector =>
    isComplex ? { re: all.slice(0, all.length / 2), im: all.slice(all.length / 2) } : all;
  if (snapshots === undefined) return one(values) as X;
  const length = values.length / snapshots;
  return Array.from({ length: snapshots }, (_, l) => one(values.slice(l * length, (l + 1) * length))) as X;
}

function arrange({ re, im }: Parts, { rows, parts }: Pick<System, "rows" | "parts">, name: string): Signals {
  if (re.columns !== rows)
    throw new RangeError(`${name} must have ${rows} values, one for each row of A, but it has ${re.columns}`);
  if (!im && parts === 1) return { values: re, isComplex: false };
  const values = zeros(re.rows, 2 * rows);
  for (let i = 0; i < re.rows; i++) {
    row(values, i).set(row(re, i));
    if (im) row(values, i).set(row(im, i), rows);
  }
  return { values, isComplex: true };
}
