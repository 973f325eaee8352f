import { withScratch } from "./backend/scratch";
import { type MatrixLike, toMatrix } from "./input";
import type { Matrix } from "./matrix";

/** A = Q R, for an M × N matrix and K = min(M, N). */
export interface Qr {
  /** M × K, with orthonormal columns. */
  readonly q: Matrix;
  /** K × N and upper triangular, with no negative value on its diagonal. */
  readonly r: Matrix;
}

/** The reflectors applied at a time in forming Q. Each group leaves Q's earlier columns alone. */
const GROUP = 32;

/** The thin QR factorisation, without pivoting. */
export function qr(a: MatrixLike): Qr {
  const matrix = toMatrix(a, "A");
  const { rows: m, columns: n } = matrix;
  const k = Math.min(m, n);
  return withScratch({ multiplications: m * n * k, values: m * n + k * (m + 2 * n) }, (scratch) => {
    const { kernels } = scratch;
    const reflectors = scratch.putTransposed(matrix);
    const units = scratch.allocate(n);
    const taus = scratch.allocate(k);
    const rt = scratch.allocate(n * k);
    kernels.normalizeRows(n, m, reflectors, units);
    kernels.lq(n, m, reflectors, taus, rt);
    for (let j = 0; j < n; j++) kernels.scale(k, scratch.values[units / 8 + j], rt + 8 * j * k);
    const r = scratch.takeTransposed(rt, k, n);

    const qt = scratch.allocateZeros(k * m);
    for (let i = 0; i < k; i++) {
      const sign = r.data[i * n + i] < 0 ? -1 : 1;
      scratch.values[qt / 8 + i * m + i] = sign;
      for (let j = i; j < n; j++) r.data[i * n + j] *= sign;
    }
    for (let end = k; end > 0; end -= GROUP) {
      const first = Math.max(0, end - GROUP);
      const corner = 8 * (first * m + first);
      const panel = reflectors + corner;
      kernels.applyReflectors(true, end - first, m - first, panel, m, taus + 8 * first, k - first, qt + corner, m);
    }
    kernels.copyBlock(m, k, qt, 1, m, reflectors, k);
    return { q: scratch.takeMatrix(reflectors, m, k), r };
  });
}
