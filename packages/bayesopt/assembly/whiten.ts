// Products with the lower triangle W, four rows at a time, skipping its zeros.
import { at, clear } from "@sparsetune/linalg/assembly/array";
import { gemv, gemvTransposed } from "@sparsetune/linalg/assembly/gemv";
import { order, whitener } from "./layout";

/** y = W x */
export function whiten(x: usize, y: usize): void {
  clear(order, y);
  for (let i = 0; i < order; i += 4) gemv<f64>(4, i + 4, 1, at(whitener, i * order), order, x, at(y, i));
}

/** y = Wᵀ x */
export function whitenTransposed(x: usize, y: usize): void {
  clear(order, y);
  for (let i = 0; i < order; i += 4) gemvTransposed<f64>(4, i + 4, 1, at(whitener, i * order), order, at(x, i), y);
}
