import { padded, type Scratch, withScratch } from "@sparsetune/linalg";
import { fresh } from "../vectors";

/** Unit vectors are whitened this many at a time, each group from its own first row. LAPACK packs H for each group. */
const UNIT_GROUP = { own: 32, system: 128 };

/** A fit factors at least this many times, which counts towards loading a system BLAS. */
const USES = 4;

/**
 * A symmetric H of order n, and sides B with n rows, in the kernels' own memory. Both forms of the exact posterior fill
 * them in place, factor H = L Lᵀ and read L⁻¹ B: copying them in and out would cost more than the arithmetic.
 */
export class Factor {
  /** The lengths of H's rows and of B's. Both start at zero. */
  readonly order: number;
  readonly width: number;
  /** Where each starts in `scratch.values`. Only H's upper triangle is read. */
  readonly h: number;
  readonly b: number;

  private constructor(
    readonly scratch: Scratch,
    readonly n: number,
    columns: number,
  ) {
    this.order = padded(n);
    this.width = padded(columns);
    this.h = scratch.allocateZeros(this.order * this.order) / 8;
    this.b = scratch.allocateZeros(this.order * this.width) / 8;
  }

  /** The factor lasts only as long as `job`. */
  static use<Result>(n: number, columns: number, job: (factor: Factor) => Result): Result {
    const size = { multiplications: USES * n * n * (n + columns), values: n * (n + columns) };
    return withScratch(size, (scratch) => job(new Factor(scratch, n, columns)));
  }

  /**
   * Overwrites B with L⁻¹ B, and returns H's log determinant, or undefined if H is not clearly positive definite.
   * B's first `units` columns are taken to be the identity's, and their zeros are skipped.
   */
  whiten(units = 0): number | undefined {
    const { scratch, n, order, width, h, b } = this;
    const { routines } = scratch;
    const diagonal = fresh(n);
    for (let i = 0; i < n; i++) diagonal[i] = scratch.values[h + i * order + i];
    for (let i = n; i < order; i++) scratch.values[h + i * order + i] = 1;
    if (routines.cholesky(order, 8 * h, order)) return undefined;
    let logDeterminant = 0;
    for (let i = 0; i < n; i++) {
      const root = scratch.values[h + i * order + i];
      // A pivot that is all rounding has no sign.
      if (!(root * root > 4 * n * Number.EPSILON * diagonal[i])) return undefined;
      logDeterminant += 2 * Math.log(root);
    }

    for (let j = 0; j < units; j++) scratch.values[b + j * width + j] = 1;
    const skipped = units - (units % 4);
    const group = UNIT_GROUP[scratch.system() ? "system" : "own"];
    for (let j = 0; j < skipped; j += group) {
      const columns = Math.min(group, skipped - j);
      routines.forwardSubstitute(order - j, columns, 8 * (h + j * order + j), order, 8 * (b + j * width + j), width);
    }
    routines.forwardSubstitute(order, width - skipped, 8 * h, order, 8 * (b + skipped), width);
    return logDeterminant;
  }

  /** The sum of squares down each of B's first columns. */
  squares(columns: number): Float64Array {
    const { scratch } = this;
    const address = scratch.allocate(this.width);
    scratch.kernels.columnSquares(this.order, this.width, 8 * this.b, address);
    return this.read(address, columns);
  }

  /** H⁻¹ times what some columns of B held before `whiten`, with a row for each row of H. */
  solved(first: number, columns: number): Float64Array {
    const { scratch, n } = this;
    const x = scratch.allocate(n * columns);
    scratch.kernels.copyBlock(n, columns, 8 * (this.b + first), this.width, 1, x, columns);
    scratch.kernels.substitute(false, false, false, n, 8 * this.h, this.order, columns, x, columns);
    return this.read(x, n * columns);
  }

  /** A copy of values at an address. */
  read(address: number, length: number): Float64Array {
    const copy = fresh(length);
    copy.set(this.scratch.view(address, length));
    return copy;
  }

  /** A copy of B's first columns. */
  sides(columns: number): Float64Array {
    const address = this.scratch.allocate(this.n * columns);
    this.scratch.kernels.copyBlock(this.n, columns, 8 * this.b, this.width, 1, address, columns);
    return this.scratch.take(address, this.n * columns);
  }
}
