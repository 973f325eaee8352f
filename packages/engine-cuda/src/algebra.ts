// The calls of cuBLAS and cuSOLVER. `at` turns an offset in a program's memory into an address.
import type { Precision } from "@sparsetune/compute";
import { ARRAYS } from "@sparsetune/compute/backend";
import { CONSTANTS } from "./api";
import type { Device } from "./device";
import type { Product } from "./plan";
import type { Factorisation } from "./plan-posterior";

const { CUBLAS_OP_N: PLAIN, CUBLAS_OP_T: TRANSPOSED, CUBLAS_FILL_MODE_LOWER: LOWER } = CONSTANTS;

type At = (offset: number) => bigint;

/** cuBLAS reads a row-major matrix as its transpose, so it is asked for Cᵀ = BᵀAᵀ. */
export function multiply({ cublas, blasHandle }: Device, product: Product, at: At, precision: Precision): void {
  const { out, a, b, transposeA, transposeB } = product;
  const gemm = precision === "float64" ? cublas.cublasDgemm_v2 : cublas.cublasSgemm_v2;
  const forms = [transposeB, transposeA].map((isTransposed) => (isTransposed ? TRANSPOSED : PLAIN));
  const sizes = [out.columns, out.rows, transposeA ? a.rows : a.columns];
  const [one, zero] = [1, 0].map((value) => new ARRAYS[precision]([value]));
  const [left, right, result] = [b, a, out].map(({ address, columns }) => [at(address), columns]);
  gemm(blasHandle, ...forms, ...sizes, one, ...left, ...right, zero, ...result);
}

export function factor({ cublas, cusolver, blasHandle, solverHandle }: Device, batch: Factorisation, at: At): void {
  const { n, problems } = batch;
  const [one, zero] = [Float64Array.of(1), Float64Array.of(0)];
  const [factors, inverses] = [at(batch.pointers), at(batch.pointers + 8 * problems)];
  cusolver.cusolverDnDpotrfBatched(solverHandle, LOWER, n, factors, n, at(batch.statuses), problems);
  const form = [CONSTANTS.CUBLAS_SIDE_LEFT, LOWER, PLAIN, CONSTANTS.CUBLAS_DIAG_NON_UNIT];
  cublas.cublasDtrsmBatched(blasHandle, ...form, n, n, one, factors, n, inverses, n, problems);
  if (!batch.needsCovariances) return;
  const [w, z] = [batch.inverses, batch.factors].map((offset) => [at(offset), n, n * n]);
  cublas.cublasDgemmStridedBatched(blasHandle, TRANSPOSED, PLAIN, n, n, n, one, ...w, ...w, zero, ...z, problems);
}
