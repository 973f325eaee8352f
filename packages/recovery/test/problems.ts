import { row, toArrays } from "@sparsetune/linalg";
import { bernoulliGaussian, drawSamples } from "@sparsetune/simulator";
import * as math from "mathjs";

/** ‖a − b‖ / ‖b‖ */
export function distance(a, b) {
  const [left, right] = [Array.from(a), Array.from(b)];
  expect(left).toHaveLength(right.length);
  return Math.hypot(...left.map((value, i) => value - right[i])) / Math.hypot(...right);
}

export function draw(a, { sparsity = 0.1, snr = 30, count = 1, seed = 1 } = {}) {
  const { x, y, noiseVariance } = drawSamples(a, { signal: bernoulliGaussian(sparsity), snr, count, seed });
  return { xs: x, ys: y, x: row(x, 0), y: row(y, 0), noiseVariance };
}

export const scaled = (matrix, factor) => ({ ...matrix, data: matrix.data.map((value) => value * factor) });

/** Total squared error over total energy, in decibels. */
export function pooledError(results, truths) {
  const squares = (values) => values.reduce((sum, value) => sum + value * value, 0);
  const error = results.reduce((sum, { x }, i) => sum + squares(x.map((value, j) => value - row(truths, i)[j])), 0);
  return 10 * Math.log10(error / squares(truths.data));
}

/** The exact posterior under a Bernoulli-Gaussian prior, by a sum over all supports with mathjs. */
export function listSupports(matrix, y, { noise, slab, share }) {
  const a = toArrays(matrix);
  const n = matrix.columns;
  const [gram, projected] = [math.multiply(math.transpose(a), a), math.multiply(math.transpose(a), [...y])];
  const terms = Array.from({ length: 2 ** n }, (_, bits) => {
    const priors = projected.map((_, j) => ((bits >> j) & 1 ? slab : 1e-12));
    const covariance = math.inv(math.add(math.divide(gram, noise), math.diag(priors.map((value) => 1 / value))));
    const mean = math.divide(math.multiply(covariance, projected), noise);
    const odds = math.prod(priors.map((value) => (value === slab ? share : 1 - share) / Math.sqrt(value)));
    const logWeight = Math.log(odds * Math.sqrt(math.det(covariance))) + math.dot(mean, projected) / noise / 2;
    return { logWeight, mean, square: mean.map((value, j) => value ** 2 + covariance[j][j]) };
  });
  const top = Math.max(...terms.map(({ logWeight }) => logWeight));
  const weights = terms.map(({ logWeight }) => Math.exp(logWeight - top));
  const average = (name) =>
    math.divide(
      math.multiply(
        weights,
        terms.map((term) => term[name]),
      ),
      math.sum(weights),
    );
  const mean = average("mean");
  return { mean, std: average("square").map((value, j) => Math.sqrt(value - mean[j] ** 2)) };
}
