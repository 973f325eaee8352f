// Matrices in scratch memory are transposed here: a column of A, b or x is a row.
import { type Scratch, withScratch } from "./backend/scratch";
import { estimateTriangleInverseNorm } from "./condition";
import { type MatrixLike, toMatrix } from "./input";
import { type Matrix, tabulate, zeros } from "./matrix";
import { pivot, shortestIfWellConditioned, shortestSolution } from "./minimum-norm";
import { type RightSide, type Solution, solveFor } from "./right-side";

export interface LeastSquares<X = Float64Array> {
  /** Of all x that minimise ‖A x − b‖, the shortest. */
  readonly x: X;
  /** The number of A's columns that are independent, whatever their units. */
  readonly rank: number;
}

/** A with its columns divided by `units`, and the right sides. */
interface Problem {
  readonly equations: number;
  readonly a: number;
  readonly units: Float64Array;
  readonly sides: number;
  readonly b: number;
  /** What rounding can leave of a column that depends on others. */
  readonly tolerance: number;
}

/** How far from the tolerance an estimate must be for pivoting to be skipped. */
const ESTIMATE_MARGIN = 1e-3;

/** Solves A x ≈ b for a tall, wide or rank-deficient A and a vector b, or each column of a matrix b. */
export function leastSquares<B extends RightSide>(a: MatrixLike, b: B): LeastSquares<Solution<B>> {
  const matrix = toMatrix(a, "A");
  const { rows: m, columns: n } = matrix;
  const k = Math.min(m, n);
  let rank = 0;
  const x = solveFor(b, m, (sides) => {
    const size = { multiplications: m * k * (n + sides.columns), values: n * (m + 4 * k) + 2 * m * sides.columns };
    const result = withScratch(size, (scratch) => {
      if (m < n) {
        const shortest = shortestIfWellConditioned(scratch, matrix, sides);
        return shortest ? { x: shortest, rank: m } : solvePivoted(scratch, putProblem(scratch, matrix, sides));
      }
      const square = triangularize(scratch, putProblem(scratch, matrix, sides));
      return solveFullRank(scratch, square) ?? solvePivoted(scratch, square);
    });
    rank = result.rank;
    return result.x;
  });
  return { x, rank };
}

function putProblem(scratch: Scratch, matrix: Matrix, sides: Matrix): Problem {
  const { rows: m, columns: n } = matrix;
  const a = scratch.putTransposed(matrix);
  const b = scratch.putTransposed(sides);
  const units = scratch.allocate(n);
  scratch.kernels.normalizeRowLengths(n, m, a, units);
  const tolerance = Number.EPSILON * Math.max(m, n, 32);
  return { equations: m, a, units: scratch.take(units, n), sides: sides.columns, b, tolerance };
}

/** The square problem R x = Qᵀ b, which has the same solutions. */
function triangularize(scratch: Scratch, problem: Problem): Problem {
  const { equations: m, a, units, sides, b } = problem;
  const n = units.length;
  const taus = scratch.allocate(n);
  const rt = scratch.allocate(n * n);
  const projected = scratch.allocate(sides * n);
  scratch.kernels.lq(n, m, a, taus, rt);
  scratch.kernels.applyReflectors(false, n, m, a, m, taus, sides, b, m);
  scratch.kernels.copyBlock(sides, n, b, m, 1, projected, n);
  return { ...problem, equations: n, a: rt, b: projected };
}

/** Back substitution, unless the triangle is too near singular for its rank to be sure. */
function solveFullRank(scratch: Scratch, { a, units, sides, b, tolerance }: Problem): LeastSquares<Matrix> | undefined {
  const n = units.length;
  if (estimateTriangleInverseNorm(scratch, n, a) * tolerance > ESTIMATE_MARGIN) return undefined;
  const scaled = scratch.allocate(n * sides);
  scratch.kernels.copyBlock(n, sides, b, 1, n, scaled, sides);
  scratch.routines.substitute(false, true, false, n, a, n, sides, scaled, sides);
  return { x: tabulate(n, sides, (i, j) => scratch.values[scaled / 8 + i * sides + j] / units[i]), rank: n };
}

/**
 * Pivoting picks independent columns, and gives b and the other columns in terms of them: [I F] z = c, for the
 * unknowns z of the scaled problem. Those constraints, put back in A's units, have the wanted x as shortest solution.
 */
function solvePivoted(scratch: Scratch, { equations, a, units, sides, b, tolerance }: Problem): LeastSquares<Matrix> {
  const { applyReflectors, copyBlock } = scratch.kernels;
  const n = units.length;
  const { rank, taus, l, ldl, rows: unknowns, columns: order } = pivot(scratch, n, equations, a, tolerance);
  if (rank === 0) return { x: zeros(n, sides), rank };
  const sorted = tabulate(sides, equations, (i, j) => scratch.values[b / 8 + i * equations + order[j]]);
  const projected = scratch.put(sorted.data);
  applyReflectors(false, rank, equations, a, equations, taus, sides, projected, equations);

  const dependent = n - rank;
  const width = dependent + sides;
  const address = scratch.allocate(rank * width);
  copyBlock(rank, dependent, l + 8 * rank * ldl, 1, ldl, address, width);
  copyBlock(rank, sides, projected, 1, equations, address + 8 * dependent, width);
  scratch.routines.substitute(false, true, false, rank, l, ldl, width, address, width);

  const solved = scratch.view(address, rank * width);
  const constraints = zeros(rank, n);
  for (let i = 0; i < rank; i++) {
    constraints.data[i * n + unknowns[i]] = units[unknowns[i]];
    for (let j = rank; j < n; j++) {
      // A large unit would turn rounding noise into a dependence.
      const weight = solved[i * width + j - rank];
      if (Math.abs(weight) > tolerance) constraints.data[i * n + unknowns[j]] = weight * units[unknowns[j]];
    }
  }
  const targets = tabulate(rank, sides, (i, j) => solved[i * width + dependent + j]);
  return { x: shortestSolution(scratch, constraints, targets), rank };
}
