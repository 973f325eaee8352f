import { Add, Div, DivInto, Exp, Greater, Keep, Log, Max, Min, Mul, Sqrt, Sub, SubFrom, Tanh } from "./elements";
import { Instruction, rowStride } from "./instruction";
import { Element } from "./opcodes";

const BLOCK: usize = 64;
/** A block for each operand, which holds a broadcast value many times over. */
const repeated = memory.data(3 * (BLOCK as i32), 64);

/** out = outer(inner(a, b), c), element by element. */
export function map<T>(task: Instruction): void {
  switch (task.detail0) {
    case Element.Add:
      mapPair<T, Add>(task);
      break;
    case Element.Sub:
      mapPair<T, Sub>(task);
      break;
    case Element.Mul:
      mapPair<T, Mul>(task);
      break;
    case Element.Div:
      mapPair<T, Div>(task);
      break;
    case Element.Keep:
      mapWith<T, Keep, Keep>(task);
      break;
    case Element.Max:
      mapWith<T, Max, Keep>(task);
      break;
    case Element.Min:
      mapWith<T, Min, Keep>(task);
      break;
    case Element.Greater:
      mapWith<T, Greater, Keep>(task);
      break;
    case Element.Sqrt:
      mapWith<T, Sqrt, Keep>(task);
      break;
    case Element.Exp:
      mapWith<T, Exp, Keep>(task);
      break;
    case Element.Log:
      mapWith<T, Log, Keep>(task);
      break;
    case Element.Tanh:
      mapWith<T, Tanh, Keep>(task);
      break;
  }
}

function mapPair<T, Inner>(task: Instruction): void {
  switch (task.detail1) {
    case Element.Keep:
      mapWith<T, Inner, Keep>(task);
      break;
    case Element.Add:
      mapWith<T, Inner, Add>(task);
      break;
    case Element.Sub:
      mapWith<T, Inner, Sub>(task);
      break;
    case Element.Mul:
      mapWith<T, Inner, Mul>(task);
      break;
    case Element.Div:
      mapWith<T, Inner, Div>(task);
      break;
    case Element.SubFrom:
      mapWith<T, Inner, SubFrom>(task);
      break;
    case Element.DivInto:
      mapWith<T, Inner, DivInto>(task);
      break;
  }
}

/** Each row is done in whole blocks. What spills past its end is overwritten by the next row, or is padding. */
function mapWith<T, Inner, Outer>(task: Instruction): void {
  const bytes = (task.columns as usize) * sizeof<T>();
  const aStride = rowStride<T>(task.aRows, task.aColumns);
  const bStride = rowStride<T>(task.bRows, task.bColumns);
  const cStride = rowStride<T>(task.cRows, task.cColumns);
  const aStep = task.aColumns === task.columns ? BLOCK : 0;
  const bStep = task.bColumns === task.columns ? BLOCK : 0;
  const cStep = task.cColumns === task.columns ? BLOCK : 0;
  for (let row = 0; row < task.rows; row++) {
    let a = task.a + row * aStride;
    let b = task.b + row * bStride;
    let c = task.c + row * cStride;
    if (!aStep) a = inline.always(repeat<T>(a, repeated));
    if (!bStep) b = inline.always(repeat<T>(b, repeated + BLOCK));
    if (!cStep) c = inline.always(repeat<T>(c, repeated + 2 * BLOCK));
    let out = task.out + row * bytes;
    for (const end = out + bytes; out < end; out += BLOCK, a += aStep, b += bStep, c += cStep) {
      const none = i32x4.splat(0);
      const hasC = idof<Outer>() !== idof<Keep>();
      v128.store(
        out,
        inline.always(both<T, Inner, Outer>(v128.load(a, 0), v128.load(b, 0), hasC ? v128.load(c, 0) : none)),
        0,
      );
      v128.store(
        out,
        inline.always(both<T, Inner, Outer>(v128.load(a, 16), v128.load(b, 16), hasC ? v128.load(c, 16) : none)),
        16,
      );
      v128.store(
        out,
        inline.always(both<T, Inner, Outer>(v128.load(a, 32), v128.load(b, 32), hasC ? v128.load(c, 32) : none)),
        32,
      );
      v128.store(
        out,
        inline.always(both<T, Inner, Outer>(v128.load(a, 48), v128.load(b, 48), hasC ? v128.load(c, 48) : none)),
        48,
      );
    }
  }
}

function both<T, Inner, Outer>(a: v128, b: v128, c: v128): v128 {
  return changetype<Outer>(0).apply<T>(changetype<Inner>(0).apply<T>(a, b), c);
}

function repeat<T>(source: usize, block: usize): usize {
  const value = v128.load_splat<T>(source);
  v128.store(block, value);
  v128.store(block, value, 16);
  v128.store(block, value, 32);
  v128.store(block, value, 48);
  return block;
}
