import { at, get, set } from "@sparsetune/linalg/assembly/array";
import { addProduct, dot, sumLanes } from "@sparsetune/linalg/assembly/vector";
import { correlate } from "./correlation";
import { alpha, dimensions, order, output, points, query, vectors, weights } from "./layout";
import { whiten, whitenTransposed } from "./whiten";

/** Returns kᵀα at the query. */
export function predictMean(): f64 {
  correlate(query, 1, 0, vectors, at(vectors, order));
  return dot<f64>(order, vectors, alpha);
}

/** Returns 1 − kᵀ R⁻¹ k. It follows `predictMean`. */
export function predictVariance(): f64 {
  const whitened = at(vectors, 2 * order);
  whiten(vectors, whitened);
  return 1 - dot<f64>(order, whitened, whitened);
}

/** Outputs the derivatives of those two by the query. It follows `predictVariance`. */
export function predictGradients(): void {
  const slope = at(vectors, order);
  const solved = at(vectors, 3 * order);
  whitenTransposed(at(vectors, 2 * order), solved);
  for (let k = 0; k < dimensions; k++) {
    const own = f64x2.splat(get(query, k));
    let byMean = f64x2.splat(0);
    let byVariance = byMean;
    for (let j = 0; j < order; j += 2) {
      const change = f64x2.mul(v128.load(at(slope, j)), f64x2.sub(v128.load(at(points, k * order + j)), own));
      byMean = addProduct<f64>(byMean, change, v128.load(at(alpha, j)));
      byVariance = addProduct<f64>(byVariance, change, v128.load(at(solved, j)));
    }
    set(output, 2 + k, get(weights, k) * sumLanes<f64>(byMean));
    set(output, 2 + dimensions + k, -2 * get(weights, k) * sumLanes<f64>(byVariance));
  }
}
