import {
  exponentField,
  log,
  mantissaOf,
  smallestNormal,
  splat,
  sumOfExponents,
} from "@sparsetune/linalg/assembly/transcendental";
import { axpy, dot, sumLanes } from "@sparsetune/linalg/assembly/vector";
import { Instruction, rowStride } from "./instruction";
import { maskOf } from "./tail";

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
      // The last vector, which may be partial, is taken first.
      const last = (end - 1) & ~15;
      let product = loadUpTo(a + last, bytes - last, one);
      let fields = exponentField<T>(product);
      // Compared as integers, a negative number or a NaN is above infinity.
      let lowest = product;
      let highest = product;
      product = mantissaOf<T>(product);
      for (let at = a + start; at < a + last; at += 16) {
        const x = v128.load(at);
        lowest = i32x4.min_u(lowest, x);
        highest = i32x4.max_u(highest, x);
        product = v128.mul<T>(product, mantissaOf<T>(x));
        fields = i32x4.add(fields, exponentField<T>(x));
      }
      const isNormal = v128.ge<T>(v128.min<T>(lowest, highest), smallestNormal<T>());
      if (v128.all_true<i32>(v128.and(isNormal, v128.lt<T>(highest, splat<T>(Infinity))))) {
        const exponents = sumOfExponents<T>(fields, ((end - start + 15) / 16) as f64);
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
  return v128.bitselect(v128.load(address), filler, maskOf(bytes));
}
