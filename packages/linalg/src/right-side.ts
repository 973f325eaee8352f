import { isMatrixLike, type MatrixLike, toMatrix, toVector, type VectorLike } from "./input";
import type { Matrix } from "./matrix";

export type RightSide = VectorLike | MatrixLike;

/** A vector for a vector, and a matrix for a matrix. A mathjs matrix can be either. */
export type Solution<B extends RightSide> =
  B extends ArrayLike<number> ? Float64Array : B extends Matrix | ArrayLike<unknown> ? Matrix : Float64Array | Matrix;

/** Checks b, solves for it as a matrix with one right side per column, and answers in the form that b has. */
export function solveFor<B extends RightSide>(b: B, rows: number, solve: (sides: Matrix) => Matrix): Solution<B> {
  const isMatrix = isMatrixLike(b);
  const sides = isMatrix ? toMatrix(b as MatrixLike, "b") : asColumn(toVector(b, "b"));
  if (sides.rows !== rows) {
    const counted = isMatrix ? "rows" : "values";
    throw new RangeError(`b must have ${rows} ${counted}, one for each row of the matrix, but it has ${sides.rows}`);
  }
  const solution = expectInRange(solve(sides));
  return (isMatrix ? solution : solution.data) as Solution<B>;
}

/** Refuses to hand back Infinity or NaN as an answer. */
export function expectInRange(solution: Matrix): Matrix {
  const { data } = solution;
  for (let i = 0; i < data.length; i++) {
    if (!Number.isFinite(data[i])) throw new RangeError("The solution is too large for float64");
  }
  return solution;
}

function asColumn(data: Float64Array): Matrix {
  return { rows: data.length, columns: 1, data };
}
