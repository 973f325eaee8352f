/** One kernel call, as src/cpu/words.ts writes it: the kernel, its details, and its result and operands. */
@unmanaged
export class Instruction {
  kernel: i32;
  detail0: i32;
  detail1: i32;
  detail2: i32;
  out: usize;
  rows: i32;
  columns: i32;
  a: usize;
  aRows: i32;
  aColumns: i32;
  b: usize;
  bRows: i32;
  bColumns: i32;
  c: usize;
  cRows: i32;
  cColumns: i32;
}

/** The bytes from one row of an operand to the next: none when its only row is broadcast. */
export function rowStride<T>(rows: i32, columns: i32): usize {
  return rows === 1 ? 0 : (columns as usize) * sizeof<T>();
}
