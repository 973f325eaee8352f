import type { Layout, Placed } from "@sparsetune/compute/backend";
import { type Matrix, multiply } from "@sparsetune/linalg";
import type { Launch, Real } from "./kernels/launch";
import { adjointKernel, type Batch, momentsKernel, startKernel } from "./kernels/posterior";

/** Factors each matrix of a batch and inverts the factor. The adjoint also needs the covariances themselves. */
export interface Factorisation extends Batch {
  readonly kind: "factor";
  readonly needsCovariances: boolean;
}

type Planner = (
  matrix: Matrix,
  isAdjoint: boolean,
  inputs: readonly Placed[],
  out: Placed,
) => (Launch | Factorisation)[];

/** More problems than fit in this much scratch take turns. */
const SCRATCH_BYTES = 512 * 2 ** 20;
/** Batched routines number their problems along a side of the grid, which ends at 65,535. */
const MOST_PROBLEMS = 32_768;

/** As on the CPU, the posterior is worked out in float64: in float32 it fails on ill-conditioned matrices. */
export function posteriorPlanner(layout: Layout, real: Real): Planner {
  const stored = new Map<Matrix, { readonly a: number; readonly gram: number }>();

  return (matrix, isAdjoint, [first, ridge, variance], out) => {
    const { rows: m, columns: n } = matrix;
    const { a, gram } = stored.get(matrix) ?? {
      a: layout.store(matrix.data, "float64"),
      gram: layout.store(multiply(matrix, matrix, { transposeA: true }).data, "float64"),
    };
    stored.set(matrix, { a, gram });

    const most = Math.min(ridge.rows, MOST_PROBLEMS, Math.ceil(SCRATCH_BYTES / (16 * n * n)));
    const sizes = [8 * n * n, 8 * n * n, 16, 4, 16 * n].map((bytes) => bytes * most);
    const scratch = sizes.map((bytes) => layout.borrow(bytes));
    const [factors, inverses, pointers, statuses, vectors] = scratch;
    const actions: (Launch | Factorisation)[] = [];
    for (let start = 0; start < ridge.rows; start += most) {
      const batch = { n, problems: Math.min(most, ridge.rows - start), factors, inverses, pointers, statuses, vectors };
      const rowOf = ({ address, columns }: Placed, row = start): number =>
        address + row * columns * layout.bytesPerValue;
      const results = [rowOf(out), rowOf(out, ridge.rows + start)] as const;
      actions.push(
        startKernel(batch, gram, rowOf(ridge), real),
        { ...batch, kind: "factor", needsCovariances: isAdjoint },
        isAdjoint
          ? adjointKernel(batch, [rowOf(first), rowOf(variance)], results, real)
          : momentsKernel(batch, a, m, rowOf(first), results, real),
      );
    }
    for (const [i, address] of scratch.entries()) layout.release(address, sizes[i]);
    return actions;
  };
}
