// Stand-ins for cuBLAS and cuSOLVER, on OpenBLAS: the same column-major routines, written by others.
import assert from "node:assert";

const COLUMN_MAJOR = 102;
/** CBLAS's numbers, in the order of cuBLAS's. */
const [OPERATIONS, FILLS, SIDES, DIAGONALS] = [
  [111, 112],
  [122, 121],
  [141, 142],
  [131, 132],
];

export function emulateAlgebra({ koffi, load }, { create, objects, enqueue, onDevice, outsideCapture }) {
  const blas = load("libopenblas.so.0");
  const trsm = blas.func("void cblas_dtrsm(int, int, int, int, int, int, int, double, void *, int, void *, int)");
  const potrf = blas.func("void dpotrf_(const char *, int *, void *, int *, void *, size_t)");
  const enqueueOn = (handle, work) => enqueue(objects.get(handle).stream, work);
  const matrix = (address, ld, rows, columns, bytes = 8) => {
    assert(ld >= rows, "The leading dimension is too small");
    return [onDevice(address, bytes * (ld * (columns - 1) + rows)), ld];
  };
  const listed = (pointers, count) => [...koffi.decode(onDevice(pointers, 8 * count), "uint64", count)];

  function gemm(real) {
    const call = blas.func(
      `void cblas_${real === "double" ? "d" : "s"}gemm(int, int, int, int, int, int, ${real}, void *, int, void *, int, ${real}, void *, int)`,
    );
    const bytes = koffi.sizeof(real);
    return (handle, opA, opB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc) => {
      const [left, right] = [
        matrix(a, lda, ...(opA ? [k, m] : [m, k]), bytes),
        matrix(b, ldb, ...(opB ? [n, k] : [k, n]), bytes),
      ];
      const values = [
        koffi.decode(alpha, real),
        ...left,
        ...right,
        koffi.decode(beta, real),
        ...matrix(c, ldc, m, n, bytes),
      ];
      enqueueOn(handle, () => call(COLUMN_MAJOR, OPERATIONS[opA], OPERATIONS[opB], m, n, k, ...values));
    };
  }
  const dgemm = gemm("double");
  const setStream = (handle, stream) => void objects.set(handle, { stream });

  return {
    cublasGetStatusName: () => null,
    cublasCreate_v2: (out) => create(out, {}),
    cublasSetStream_v2: setStream,
    cublasSetWorkspace_v2: (_, address, bytes) => void onDevice(address, bytes),
    cublasSgemm_v2: gemm("float"),
    cublasDgemm_v2: dgemm,
    cublasDgemmStridedBatched(
      handle,
      opA,
      opB,
      m,
      n,
      k,
      alpha,
      a,
      lda,
      strideA,
      b,
      ldb,
      strideB,
      beta,
      c,
      ldc,
      strideC,
      count,
    ) {
      for (let i = 0; i < count; i++) {
        const at = (address, stride) => address + BigInt(8 * i * stride);
        dgemm(handle, opA, opB, m, n, k, alpha, at(a, strideA), lda, at(b, strideB), ldb, beta, at(c, strideC), ldc);
      }
    },
    cublasDtrsmBatched(handle, side, fill, op, diagonal, m, n, alpha, as, lda, bs, ldb, count) {
      const form = [
        COLUMN_MAJOR,
        SIDES[side],
        FILLS[fill],
        OPERATIONS[op],
        DIAGONALS[diagonal],
        m,
        n,
        koffi.decode(alpha, "double"),
      ];
      enqueueOn(handle, () => {
        const [a, b] = [listed(as, count), listed(bs, count)];
        for (let i = 0; i < count; i++) trsm(...form, ...matrix(a[i], lda, m, m), ...matrix(b[i], ldb, m, n));
      });
    },
    cusolverDnCreate: (out) => create(out, {}),
    cusolverDnSetStream: setStream,
    cusolverDnDpotrfBatched: outsideCapture((handle, fill, n, as, lda, statuses, count) =>
      enqueueOn(handle, () => {
        for (const [i, a] of listed(as, count).entries()) {
          potrf("LU"[fill], [n], matrix(a, lda, n, n)[0], [lda], onDevice(statuses + BigInt(4 * i), 4), 1);
        }
      }),
    ),
  };
}
