import { eigh, inverse, type Matrix, multiply, svd, toArrays } from "@sparsetune/linalg";
import { iidMatrix } from "@sparsetune/simulator";
import type { Contender, Job } from "../job";
import { sample } from "../timing";

const N = 300;

/** The library is loaded only in its own process, where it counts towards that peer's memory. */
function peer<Library>(load: () => Promise<Library>, call: (library: Library, rows: number[][]) => unknown): Contender {
  return async ({ a }) => {
    const [library, rows] = [await load(), toArrays(a)];
    return sample(() => call(library, rows));
  };
}

const mlMatrix = (call: (library: typeof import("ml-matrix"), rows: number[][]) => unknown): Contender =>
  peer(() => import("ml-matrix"), call);

function job(name: string, call: (a: Matrix) => unknown, peers: Job["peers"]): Job {
  return {
    name: `${name}, n = ${N}`,
    inputs(seed) {
      const a = iidMatrix(N, N, { seed });
      return { a: call === eigh ? multiply(a, a, { transposeB: true }) : a };
    },
    ours: ({ a }) => sample(() => call(a)),
    peers,
  };
}

/** mathjs has no SVD. */
export const linalgJobs: Job[] = [
  job("Inverse", inverse, {
    NumPy: "numpy_inverse",
    "ml-matrix": mlMatrix(({ inverse }, rows) => inverse(rows)),
    mathjs: peer(
      () => import("mathjs"),
      ({ inv }, rows) => inv(rows),
    ),
  }),
  job("SVD", svd, { NumPy: "numpy_svd", "ml-matrix": mlMatrix(({ SVD }, rows) => new SVD(rows)) }),
  job("eigh", eigh, {
    NumPy: "numpy_eigh",
    "ml-matrix": mlMatrix(({ EVD }, rows) => new EVD(rows, { assumeSymmetric: true })),
  }),
];
