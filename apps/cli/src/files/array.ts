import { type Matrix, transpose } from "@sparsetune/linalg";

/** A real or complex matrix. A vector is one column. */
export interface NumericArray {
  readonly re: Matrix;
  readonly im?: Matrix;
}

export function mapParts({ re, im }: NumericArray, change: (part: Matrix) => Matrix): NumericArray {
  return im ? { re: change(re), im: change(im) } : { re: change(re) };
}

export function transposed(array: NumericArray): NumericArray {
  return mapParts(array, transpose);
}

/** The form that the recovery package takes. */
export function toOperand({ re, im }: NumericArray): Matrix | { re: Matrix; im: Matrix } {
  return im ? { re, im } : re;
}

export function sizeOf({ rows, columns }: Matrix): string {
  return `${rows} × ${columns}`;
}
