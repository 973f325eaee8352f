import { addProduct, sumLanes } from "@sparsetune/linalg/assembly/vector";
import { Keep } from "./elements";
import { Instruction } from "./instruction";
import { BLOCK_BYTES } from "./opcodes";
import { maskOf } from "./tail";

const BLOCK = BLOCK_BYTES as usize;

/** The instruction of an element-wise kernel. An operand's stride leads to its next row, and its step to its next block. */
@unmanaged
export class Pass {
  kernel: i32;
  inner: i32;
  middle: i32;
  outer: i32;
  out: usize;
  rows: i32;
  columns: i32;
  a: usize;
  aStride: usize;
  aStep: usize;
  b: usize;
  bStride: usize;
  bStep: usize;
  c: usize;
  cStride: usize;
  cStep: usize;
  d: usize;
  dStride: usize;
  dStep: usize;
  w: usize;
  wStride: usize;
  wStep: usize;
  /** Where the row sums go, or 0 if none are wanted. */
  sums: usize;
}

/**
 * out = outer(middle(inner(a, b), c), d), element by element, and if asked the row sums of out × w.
 * It changes nothing past a row's end, so out may be one of a to d. The weights w may be out itself.
 */
export function chain<T, Inner, Middle, Outer>(pass: Pass): void {
  const bytes = (pass.columns as usize) * sizeof<T>();
  const aStep = pass.aStep;
  const bStep = pass.bStep;
  const cStep = pass.cStep;
  const dStep = pass.dStep;
  const wStep = pass.wStep;
  for (let row = 0; row < pass.rows; row++) {
    let a = pass.a + row * pass.aStride;
    let b = pass.b + row * pass.bStride;
    let c = idof<Middle>() !== idof<Keep>() ? pass.c + row * pass.cStride : 0;
    let d = idof<Outer>() !== idof<Keep>() ? pass.d + row * pass.dStride : 0;
    let w = pass.sums ? pass.w + row * pass.wStride : 0;
    let out = pass.out + row * bytes;
    const end = out + bytes;
    let sum = i32x4.splat(0);
    for (const last = end - BLOCK; out <= last; out += BLOCK, a += aStep, b += bStep, c += cStep, d += dStep) {
      const first = inline.always(valueAt<T, Inner, Middle, Outer>(a, b, c, d));
      v128.store(out, first);
      const second = inline.always(valueAt<T, Inner, Middle, Outer>(a + 16, b + 16, c + 16, d + 16));
      v128.store(out, second, 16);
      const third = inline.always(valueAt<T, Inner, Middle, Outer>(a + 32, b + 32, c + 32, d + 32));
      v128.store(out, third, 32);
      const fourth = inline.always(valueAt<T, Inner, Middle, Outer>(a + 48, b + 48, c + 48, d + 48));
      v128.store(out, fourth, 48);
      if (w) {
        const low = addProduct<T>(v128.mul<T>(first, v128.load(w)), second, v128.load(w, 16));
        const high = addProduct<T>(v128.mul<T>(third, v128.load(w, 32)), fourth, v128.load(w, 48));
        sum = v128.add<T>(sum, v128.add<T>(low, high));
        w += wStep;
      }
    }
    for (let at: usize = 0; out < end; at += 16, out += 16) {
      const mask = maskOf(end - out);
      const value = inline.always(valueAt<T, Inner, Middle, Outer>(a + at, b + at, c + at, d + at));
      v128.store(out, v128.bitselect(value, v128.load(out), mask));
      if (w) sum = v128.add<T>(sum, v128.and(v128.mul<T>(value, v128.load(w + at)), mask));
    }
    if (w) store<T>(pass.sums + row * sizeof<T>(), inline.always(sumLanes<T>(sum)));
  }
}

function valueAt<T, Inner, Middle, Outer>(a: usize, b: usize, c: usize, d: usize): v128 {
  let value = inline.always(changetype<Inner>(0).apply<T>(v128.load(a), v128.load(b)));
  if (idof<Middle>() !== idof<Keep>()) value = changetype<Middle>(0).apply<T>(value, v128.load(c));
  return idof<Outer>() !== idof<Keep>() ? changetype<Outer>(0).apply<T>(value, v128.load(d)) : value;
}

/** Fills a block with each value of a column, so that a chain reads a broadcast operand like any other. */
export function spread<T>(task: Instruction): void {
  for (let rows = task.rows, from = task.a, to = task.out; rows > 0; rows--, from += sizeof<T>(), to += BLOCK) {
    const value = v128.load_splat<T>(from);
    v128.store(to, value);
    v128.store(to, value, 16);
    v128.store(to, value, 32);
    v128.store(to, value, 48);
  }
}
