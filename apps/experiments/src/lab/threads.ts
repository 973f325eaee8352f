import type { Matrix } from "@sparsetune/linalg";
import pLimit from "p-limit";
import type { Piscina } from "piscina";
import type { Trial } from "./measure";

/** Runs trials on a pool. A view would take its whole buffer along, so each is copied, but only when its turn is near. */
export function runOnThreads(pool: Piscina): (trial: Trial) => Promise<Matrix> {
  const limit = pLimit(2 * pool.maxThreads);
  const copy = (matrix: Matrix): Matrix => ({ ...matrix, data: matrix.data.slice() });
  return ({ samples, ...trial }) =>
    limit(() =>
      pool.run({ ...trial, samples: { ...samples, x: copy(samples.x), y: copy(samples.y) } }, { name: "measure" }),
    );
}
