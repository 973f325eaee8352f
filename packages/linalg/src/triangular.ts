import { withScratch } from "./backend/scratch";
import { expectFlag, expectOptions } from "./expect";
import type { MatrixLike } from "./input";
import { type RightSide, type Solution, solveFor } from "./right-side";
import { SingularMatrixError } from "./singular";
import { toSquare } from "./square";

export interface TriangularOptions {
  /** Whether the triangle is T's lower or its upper one. The other is not used. */
  readonly lower: boolean;
  /** Solves Tᵀ x = b. */
  readonly transposed?: boolean;
}

/** The x with T x = b, for a triangular T and a vector b, or each column of a matrix b. */
export function solveTriangular<B extends RightSide>(t: MatrixLike, b: B, options: TriangularOptions): Solution<B> {
  expectOptions(options, "solveTriangular", ["lower", "transposed"]);
  const lower = expectFlag(options.lower, "lower");
  const transposed = expectFlag(options.transposed ?? false, "transposed");
  const { rows: n, data } = toSquare(t, "T");
  for (let i = 0; i < n; i++) {
    if (data[i * n + i] === 0) throw new SingularMatrixError(`T is singular: T[${i}][${i}] is 0`);
  }
  return solveFor(b, n, ({ columns, data: sides }) =>
    withScratch({ multiplications: n * n * columns, values: 2 * n * (n + columns) }, (scratch) => {
      const triangle = scratch.put(data);
      const x = scratch.put(sides);
      scratch.routines.substitute(lower !== transposed, transposed, false, n, triangle, n, columns, x, columns);
      return scratch.takeMatrix(x, n, columns);
    }),
  );
}
