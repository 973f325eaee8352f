export { denoise } from "./denoise";

/** The first address that the kernels leave to their caller. */
export const heapBase = __heap_base;
