// LAPACK through its Fortran symbols, which OpenBLAS and Accelerate share. It reads a row-major matrix as its transpose.
// Each function has the contract of the kernel of the same name, and returns false where that kernel should run instead.
import type { Scratch } from "./scratch";
import type { SystemBlas } from "./system";

/** A letter, an integer, or the address of an array in scratch memory. */
type Argument = string | number | { readonly address: number };

export function eigh(scratch: Scratch, n: number, a: number, values: number): boolean {
  const blas = scratch.system();
  if (!blas) return false;
  const [length, indexLength] = [1 + 64 * n + 2 * n * n, 3 + 5 * n];
  const work = [array(scratch.allocate(length)), length, array(scratch.allocate(indexLength)), indexLength];
  call(scratch, blas, "dsyevd_", n ** 3, ["V", "L", n, array(a), n, array(values), ...work]);
  return true;
}

export function svd(scratch: Scratch, m: number, n: number, a: number, u: number, values: number, vt: number): boolean {
  const blas = scratch.system();
  if (!blas) return false;
  const length = 4 * m * m + 71 * m + 32 * Math.min(m + n, 4 * m);
  const work = [array(scratch.allocate(length)), length, array(scratch.allocate(4 * m))];
  call(scratch, blas, "dgesdd_", m * m * n, [
    "S",
    n,
    m,
    array(a),
    n,
    array(values),
    array(vt),
    n,
    array(u),
    m,
    ...work,
  ]);
  return true;
}

function array(address: number): Argument {
  return { address };
}

/** Fortran takes every argument by address, then the status, and then the length of each string by value. */
function call(scratch: Scratch, blas: SystemBlas, name: string, multiplications: number, values: Argument[]): void {
  const cells = scratch.allocate(values.length + 1);
  const origin = scratch.origin(blas);
  const memory = new DataView(scratch.values.buffer);
  const addresses = [...values, 0].map((value, i) => {
    if (typeof value === "object") return origin + value.address;
    memory.setInt32(cells + 8 * i, typeof value === "string" ? value.charCodeAt(0) : value, true);
    return origin + cells + 8 * i;
  });
  const words = [...addresses, ...values.filter((value) => typeof value === "string").map(() => 1)];
  const routine = blas.bind(`void ${name}(${words.map(() => "uintptr_t").join(", ")})`);
  blas.threaded(multiplications, () => routine(...words));
  const status = memory.getInt32(cells + 8 * values.length, true);
  if (status !== 0) throw new Error(`LAPACK's ${name} failed with status ${status}; SPARSETUNE_BLAS=off avoids it`);
}
