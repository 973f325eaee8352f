// The shortest X with W X = C, for a wide W: with W = [L 0] Q, it is Qᵀ applied to L⁻¹ C and zeros.
import type { Scratch } from "./backend/scratch";
import { estimateTriangleInverseNorm } from "./condition";
import { type Matrix, row, tabulate, zeros } from "./matrix";

/** The addresses of an LQ factorisation, whose first `rank` reflectors have overwritten the matrix. */
interface Lq {
  readonly rank: number;
  readonly taus: number;
  readonly l: number;
  readonly ldl: number;
}

interface PivotedLq extends Lq {
  /** The original index of each row and column. */
  readonly rows: Float64Array;
  readonly columns: Float64Array;
}

/** Up to about this condition number, pivoting would gain no digits that matter. */
const WELL_CONDITIONED = 1e4;

export function pivot(scratch: Scratch, m: number, n: number, a: number, tolerance: number): PivotedLq {
  const ldl = Math.min(m, n);
  const [taus, l, rows, columns] = [ldl, m * ldl, m, n].map((length) => scratch.allocate(length));
  const rank = scratch.kernels.pivotedLq(m, n, a, tolerance, taus, l, rows, columns);
  return { rank, taus, l, ldl, rows: scratch.take(rows, m), columns: scratch.take(columns, n) };
}

/** For any W whose rows are independent. */
export function shortestSolution(scratch: Scratch, { rows: m, columns: n, data }: Matrix, c: Matrix): Matrix {
  const w = scratch.put(data);
  const factors = pivot(scratch, m, n, w, 0);
  const sorted = tabulate(m, c.columns, (i, j) => c.data[factors.rows[i] * c.columns + j]);
  const solved = solveFactored(scratch, n, w, factors, scratch.put(sorted.data), c.columns);
  const x = zeros(n, c.columns);
  for (let i = 0; i < n; i++) x.data.set(row(solved, i), factors.columns[i] * c.columns);
  return x;
}

/** Without pivoting, products do most of the work. Gives undefined where W needs more care. */
export function shortestIfWellConditioned(scratch: Scratch, matrix: Matrix, c: Matrix): Matrix | undefined {
  const { rows: m, columns: n, data } = matrix;
  const w = scratch.put(data);
  const [taus, l] = [m, m * m].map((length) => scratch.allocate(length));
  const unit = scratch.kernels.normalize(m * n, w);
  scratch.kernels.lq(m, n, w, taus, l);
  if (estimateTriangleInverseNorm(scratch, m, l) > WELL_CONDITIONED) {
    scratch.top = w;
    return undefined;
  }
  const y = scratch.put(c.data);
  scratch.kernels.scale(c.data.length, 1 / unit, y);
  return solveFactored(scratch, n, w, { rank: m, taus, l, ldl: m }, y, c.columns);
}

function solveFactored(scratch: Scratch, n: number, w: number, factors: Lq, c: number, sides: number): Matrix {
  const { rank, taus, l, ldl } = factors;
  scratch.routines.substitute(true, false, false, rank, l, ldl, sides, c, sides);
  const xt = scratch.allocateZeros(sides * n);
  scratch.kernels.copyBlock(sides, rank, c, 1, sides, xt, n);
  scratch.kernels.applyReflectors(true, rank, n, w, n, taus, sides, xt, n);
  return scratch.takeTransposed(xt, n, sides);
}
