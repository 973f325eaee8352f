// LAPACK through its Fortran symbols, which OpenBLAS and Accelerate share. It reads a row-major matrix as its transpose.
import type { Kernels } from "./kernels";
import type { Scratch } from "./scratch";
import type { SystemBlas } from "./system";

/**
 * The kernels that LAPACK can stand in for. LU is not among them: OpenBLAS's threaded dgetrf overflows the stack
 * that koffi gives it, and is no quicker than the kernel over its products.
 */
export type Routines = Pick<Kernels, "cholesky" | "eigh" | "forwardSubstitute" | "substitute" | "svd">;

/** A letter, an integer, or the address of an array in scratch memory. */
type Argument = string | number | { readonly address: number };

/** Room for the panels of LAPACK's blocked routines, beyond the least workspace that they accept. */
const PANEL = 64;

export function lapackRoutines(scratch: Scratch, blas: SystemBlas): Routines {
  const at = (address: number): Argument => ({ address });
  const workspace = (length: number): Argument[] => [at(scratch.allocate(length)), length];

  /** Fortran takes every argument by address, and then the length of each string by value. */
  function call(name: string, multiplications: number, values: readonly Argument[]): void {
    const cells = scratch.allocate(values.length);
    const origin = scratch.origin(blas);
    const memory = new DataView(scratch.values.buffer);
    const addresses = values.map((value, i) => {
      if (typeof value === "object") return origin + value.address;
      memory.setInt32(cells + 8 * i, typeof value === "string" ? value.charCodeAt(0) : value, true);
      return origin + cells + 8 * i;
    });
    const words = [...addresses, ...values.filter((value) => typeof value === "string").map(() => 1)];
    const routine = blas.bind(`void ${name}(${words.map(() => "uintptr_t").join(", ")})`);
    blas.threaded(multiplications, () => routine(...words));
  }

  function callForStatus(name: string, multiplications: number, values: readonly Argument[]): number {
    const status = scratch.allocateZeros(1);
    call(name, multiplications, [...values, at(status)]);
    return new DataView(scratch.values.buffer).getInt32(status, true);
  }

  /** For the routines whose status can only mean that they did not converge. */
  function iterate(name: string, multiplications: number, values: readonly Argument[]): void {
    const status = callForStatus(name, multiplications, values);
    if (status !== 0) throw new Error(`LAPACK's ${name} failed with status ${status}; SPARSETUNE_BLAS=off avoids it`);
  }

  const routines: Routines = {
    cholesky: (n, h, ld) => callForStatus("dpotrf_", n ** 3 / 6, ["L", n, at(h), ld]),

    eigh(n, a, values) {
      const work = [...workspace(1 + 2 * n * n + 3 * PANEL * n), ...workspace(3 + 5 * n)];
      iterate("dsyevd_", n ** 3, ["V", "L", n, at(a), n, at(values), ...work]);
    },

    substitute(lower, transposed, unitDiagonal, n, t, ldt, columns, b, ldb) {
      const one = scratch.put(Float64Array.of(1));
      const form = [lower === transposed ? "L" : "U", transposed ? "T" : "N", unitDiagonal ? "U" : "N"];
      call("dtrsm_", (n * n * columns) / 2, ["R", ...form, columns, n, at(one), at(t), ldt, at(b), ldb]);
    },

    forwardSubstitute: (n, columns, u, ldu, b, ldb) =>
      routines.substitute(true, true, false, n, u, ldu, columns, b, ldb),

    svd(m, n, a, u, values, vt) {
      const work = [...workspace(4 * m * m + 7 * m + 3 * PANEL * m), at(scratch.allocate(4 * m))];
      iterate("dgesdd_", m * m * n, ["S", n, m, at(a), n, at(values), at(vt), n, at(u), m, ...work]);
    },
  };
  return routines;
}
