// The vector that starts n bytes before the middle of this table selects the first n bytes.
const MASKS = memory.data<i64>([-1, -1, 0, 0]);

/** Selects a vector's first `bytes` bytes, or all 16. */
export function maskOf(bytes: usize): v128 {
  return v128.load(MASKS + 16 - min(bytes, 16));
}
