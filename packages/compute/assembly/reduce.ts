import { exponentOf, log, mantissaOf, smallestNormal, splat } from "@sparsetune/linalg/assembly/transcendental";
import { axpy, dot, sumLanes } from "@sparsetune/linalg/assembly/vector";
import { Instruction, rowStride } from "./instruction";

// The vector that starts n bytes before the middle of this table selects the first n bytes.
const TAIL_MASKS = memory.data<i64>([-1, -1, 0, 0]);

export function rowSum<T>(task: Instruction): void {
  const bytes = (task.aColumns as usize) * sizeof<T>();
  for (let row = 0, a = task.a; row < task.rows; row++, a += bytes) {
    let even = i32x4.splat(0);
    let odd = even;
    let at: usize = 0;
    for (; at + 32 <= bytes; at += 32) {
      even = v128.add<T>(even, v128.load(a + at));
      odd = v128.add<T>(odd, v128.load(a + at, 16));
    }
    for (; at < bytes; at += 16) even = v128.add<T>(even, loadUpTo(a + at, bytes - at, i32x4.splat(0)));
    store<T>(task.out + row * sizeof<T>(), sumLanes<T>(v128.add<T>(even, odd)));
  }
}

export function rowInnerProduct<T>(task: Instruction): void {
  const aStride = rowStride<T>(task.aRows, task.aColumns);
  const bStride = rowStride<T>(task.bRows, task.bColumns);
  for (let row = 0; row < task.rows; row++) {
    store<T>(task.out + row * sizeof<T>(), dot<T>(task.aColumns, task.a + row * aStride, task.b + row * bStride));
  }
}

/** Multiplies mantissas and adds exponents, so that a run of 64 vectors needs one logarithm. */
export function rowSumOfLogs<T>(task: Instruction): void {
  const bytes = (task.aColumns as usize) * sizeof<T>();
  const one = splat<T>(1);
  for (let row = 0, a = task.a; row < task.rows; row++, a += bytes) {
    let sum = splat<T>(0);
    for (let start: usize = 0; start < bytes; start += 1024) {
      const end = min(bytes, start + 1024);
      let product = one;
      let exponents = splat<T>(0);
      let ordinary = i32x4.splat(-1);
      for (let at = start; at < end; at += 16) {
        const x = inline.always(loadUpTo(a + at, bytes - at, one));
        ordinary = v128.and(ordinary, v128.and(v128.ge<T>(x, smallestNormal<T>()), v128.lt<T>(x, splat<T>(Infinity))));
        product = v128.mul<T>(product, mantissaOf<T>(x));
        exponents = v128.add<T>(exponents, exponentOf<T>(x));
      }
      if (v128.all_true<i32>(ordinary)) {
        sum = v128.add<T>(sum, v128.add<T>(log<T>(product), v128.mul<T>(exponents, splat<T>(Math.LN2))));
      } else {
        for (let at = start; at < end; at += 16) sum = v128.add<T>(sum, log<T>(loadUpTo(a + at, bytes - at, one)));
      }
    }
    store<T>(task.out + row * sizeof<T>(), sumLanes<T>(sum));
  }
}

export function columnSum<T>(task: Instruction): void {
  const bytes = (task.columns as usize) * sizeof<T>();
  memory.copy(task.out, task.a, bytes);
  for (let row = 1; row < task.aRows; row++) axpy<T>(task.columns, 1, task.a + row * bytes, task.out);
}

/** A vector whose lanes past `bytes` are taken from `filler`. */
function loadUpTo(address: usize, bytes: usize, filler: v128): v128 {
  const value = v128.load(address);
  return bytes >= 16 ? value : v128.bitselect(value, filler, v128.load(TAIL_MASKS + 16 - bytes));
}
