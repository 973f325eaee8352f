export { alignUp, expectToFit, Heap } from "./backend/heap";
export { type BlasInfo, blasInUse } from "./backend/system";
export { expectChoice, expectCount, expectNumber, expectOptions } from "./expect";
export { isMatrixLike, type MatrixLike, toMatrix, toVector, type VectorLike } from "./input";
export { identity, type Matrix, row, rowRange, tabulate, toArrays, zeros } from "./matrix";
export { multiply, multiplyVector, type ProductOptions, transpose } from "./products";
export { type Random, randomStream } from "./random";
