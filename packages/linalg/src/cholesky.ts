import { padded } from "./backend/kernels";
import { type Scratch, withScratch } from "./backend/scratch";
import type { MatrixLike } from "./input";
import type { Matrix } from "./matrix";
import { expectInRange, type RightSide, type Solution, solveFor } from "./right-side";
import { putSymmetric, toSquare } from "./square";

/** A = L Lᵀ. */
export interface Cholesky {
  /** L, with a positive diagonal and zeros above it. */
  readonly lower: Matrix;
  /** The natural logarithm of A's determinant. */
  readonly logDeterminant: number;
  /** A⁻¹ b, for a vector or for each column of a matrix. */
  solve<B extends RightSide>(b: B): Solution<B>;
  inverse(): Matrix;
}

export class NotPositiveDefiniteError extends Error {
  override readonly name = "NotPositiveDefiniteError";
  /** The row, counted from 0, at which the factorisation failed. */
  readonly pivot: number;

  constructor(pivot: number) {
    super(`A is not positive definite: the pivot at A[${pivot}][${pivot}] is not clearly positive`);
    this.pivot = pivot;
  }
}

/** The rows of L⁻¹ that are multiplied at a time, so that most of its zeros are skipped. */
const INVERSE_STRIP = 64;

/** Factorises a symmetric, positive definite matrix. */
export function cholesky(a: MatrixLike): Cholesky {
  const outcome = factorize(a);
  if (typeof outcome === "number") throw new NotPositiveDefiniteError(outcome);
  return outcome;
}

/** As `cholesky`, but gives undefined for a matrix that is not positive definite. */
export function tryCholesky(a: MatrixLike): Cholesky | undefined {
  const outcome = factorize(a);
  return typeof outcome === "number" ? undefined : outcome;
}

/** The factorisation, or the pivot at which it failed. */
function factorize(a: MatrixLike): Cholesky | number {
  const matrix = toSquare(a, "A");
  const n = matrix.rows;
  const order = padded(n);
  return withScratch({ multiplications: n ** 3 / 3, values: 2 * order ** 2 }, (scratch) => {
    const u = putSymmetric(scratch, matrix, order);
    const failed = scratch.routines.cholesky(order, u, order);
    if (failed) return failed - 1;
    const lower = scratch.takeTransposed(u, n, n, order);
    for (let i = 0; i < n; i++) {
      // A pivot that is all rounding has no sign.
      if (lower.data[i * n + i] <= Math.sqrt(4 * n * Number.EPSILON * matrix.data[i * n + i])) return i;
      lower.data.fill(0, i * n + i + 1, (i + 1) * n);
    }
    return fromFactor(lower);
  });
}

function fromFactor(lower: Matrix): Cholesky {
  const n = lower.rows;
  let logDeterminant = 0;
  for (let i = 0; i < n; i++) logDeterminant += 2 * Math.log(lower.data[i * n + i]);
  return {
    lower,
    logDeterminant,
    solve: (b) => solveFor(b, n, (sides) => substituteTwice(lower, sides)),
    inverse: () => expectInRange(withScratch({ multiplications: n ** 3 }, (scratch) => invert(scratch, lower))),
  };
}

function substituteTwice({ rows: n, data }: Matrix, { columns, data: sides }: Matrix): Matrix {
  return withScratch({ multiplications: n * n * columns }, (scratch) => {
    const l = scratch.put(data);
    const x = scratch.put(sides);
    scratch.routines.substitute(true, false, false, n, l, n, columns, x, columns);
    scratch.routines.substitute(false, true, false, n, l, n, columns, x, columns);
    return scratch.takeMatrix(x, n, columns);
  });
}

/** A⁻¹ = Wᵀ W, where W = L⁻¹. */
function invert(scratch: Scratch, { rows: n, data }: Matrix): Matrix {
  const l = scratch.put(data);
  const w = scratch.allocate(n * n);
  scratch.kernels.invertLower(n, l, w);
  const gram = scratch.allocateZeros(n * n);
  for (let first = 0; first < n; first += INVERSE_STRIP) {
    const end = Math.min(n, first + INVERSE_STRIP);
    scratch.kernels.addUpperGram(end, end - first, 1, w + 8 * first * n, n, gram, n);
  }
  const result = scratch.takeMatrix(gram, n, n);
  for (let i = 0; i < n; i++) for (let j = 0; j < i; j++) result.data[i * n + j] = result.data[j * n + i];
  return result;
}
