import { type Scratch, withScratch } from "./backend/scratch";
import type { MatrixLike } from "./input";
import { type Matrix, zeros } from "./matrix";
import { expectInRange, type RightSide, type Solution, solveFor } from "./right-side";
import { isSingular, SingularMatrixError } from "./singular";
import { toSquare } from "./square";

/** A = R L U P C, where the diagonal R and C hold the units of A's rows and columns, and P permutes. */
interface Lu {
  readonly factors: number;
  readonly rowUnits: Float64Array;
  readonly columnUnits: Float64Array;
  /** The column of A behind each column of L U. */
  readonly order: Int32Array;
}

/** The x with A x = b, for a square A and a vector b, or each column of a matrix b. */
export function solve<B extends RightSide>(a: MatrixLike, b: B): Solution<B> {
  const matrix = toSquare(a, "A");
  const n = matrix.rows;
  return solveFor(b, n, ({ columns, data }) =>
    withScratch({ multiplications: n * n * (n / 3 + columns), values: 2 * n * (n + columns) }, (scratch) => {
      const lu = factorize(scratch, matrix);
      const x = scratch.put(data);
      for (let i = 0; i < n; i++) scratch.kernels.scale(columns, 1 / lu.rowUnits[i], x + 8 * i * columns);
      scratch.routines.substitute(true, false, false, n, lu.factors, n, columns, x, columns);
      return finish(scratch, lu, x, new Float64Array(columns).fill(1));
    }),
  );
}

/** A⁻¹. To apply it to a few vectors, `solve` is quicker and more accurate. */
export function inverse(a: MatrixLike): Matrix {
  const matrix = toSquare(a, "A");
  const n = matrix.rows;
  return withScratch({ multiplications: n ** 3, values: 4 * n * n }, (scratch) => {
    const lu = factorize(scratch, matrix);
    const x = scratch.allocate(n * n);
    scratch.kernels.invertLower(n, lu.factors, x);
    const factors = lu.rowUnits.map((unit) => 1 / unit);
    return expectInRange(finish(scratch, lu, x, factors));
  });
}

function factorize(scratch: Scratch, { rows: n, data }: Matrix): Lu {
  const factors = scratch.put(data);
  const units = scratch.allocate(2 * n);
  const pivots = scratch.allocate(n);
  scratch.kernels.normalizeRows(n, n, factors, units);
  scratch.kernels.normalizeColumns(n, n, factors, units + 8 * n);
  scratch.kernels.lu(n, factors, pivots);
  if (isSingular(scratch, n, factors)) {
    throw new SingularMatrixError("A is singular, or too nearly so for float64; leastSquares accepts such a matrix");
  }
  const order = new Int32Array(n).map((_, i) => i);
  new Int32Array(scratch.values.buffer, pivots, n).forEach((pivot, i) => {
    [order[i], order[pivot]] = [order[pivot], order[i]];
  });
  return { factors, rowUnits: scratch.take(units, n), columnUnits: scratch.take(units + 8 * n, n), order };
}

/** C⁻¹ Pᵀ U⁻¹ X, with each column multiplied by its factor. */
function finish(scratch: Scratch, { factors, columnUnits, order }: Lu, x: number, columnFactors: Float64Array): Matrix {
  const [n, columns] = [order.length, columnFactors.length];
  scratch.routines.substitute(false, false, true, n, factors, n, columns, x, columns);
  const solved = scratch.view(x, n * columns);
  const result = zeros(n, columns);
  for (let i = 0; i < n; i++) {
    const start = order[i] * columns;
    const factor = 1 / columnUnits[order[i]];
    for (let j = 0; j < columns; j++) result.data[start + j] = solved[i * columns + j] * factor * columnFactors[j];
  }
  return result;
}
