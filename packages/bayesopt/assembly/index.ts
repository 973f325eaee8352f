export { alpha, caps, factor, layOut, order, output, points, query, targets, weights } from "./layout";
export { differentiate, factorize, solve } from "./likelihood";
export { predictGradients, predictMean, predictVariance } from "./predict";

/** The first address that the kernels leave to their caller. */
export const heapBase = __heap_base;
