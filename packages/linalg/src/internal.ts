// For the other sparsetune packages. The reference leaves these out, and they may change in any release.
/** @internal */
export { alignUp, expectToFit, Heap } from "./backend/heap";
/** @internal */
export { padded } from "./backend/kernels";
/** @internal */
export { type Scratch, withScratch } from "./backend/scratch";
/** @internal */
export { systemBlas } from "./backend/system";
/** @internal */
export { expectChoice, expectCount, expectFlag, expectNumber, expectOptions } from "./expect";
/** @internal */
export { describe, isMatrixLike } from "./input";
/** @internal */
export { unwrapMathjs } from "./mathjs";
/** @internal */
export { stackRows } from "./matrix";
/** @internal */
export { dot, product } from "./products";
