import { copyMatrix, type Matrix } from "@sparsetune/linalg";
import pLimit from "p-limit";
import type { Piscina } from "piscina";
import type { Trial } from "./measure";

/** Runs trials on a pool. A view would take its whole buffer along, so each is copied, but only when its turn is near. */
export function runOnThreads(pool: Piscina): (trial: Trial) => Promise<Matrix> {
  const limit = pLimit(2 * pool.maxThreads);
  return ({ samples, ...trial }) =>
    limit(() =>
      pool.run(
        { ...trial, samples: { ...samples, x: copyMatrix(samples.x), y: copyMatrix(samples.y) } },
        { name: "measure" },
      ),
    );
}
