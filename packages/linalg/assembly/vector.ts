/** The sum of a vector's lanes. */
export function sumLanes<T>(v: v128): T {
  const halves = v128.add<T>(v, v128.shuffle<u64>(v, v, 1, 0));
  if (sizeof<T>() === 8) return v128.extract_lane<T>(halves, 0);
  return v128.extract_lane<T>(v128.add<T>(halves, v128.shuffle<u32>(halves, halves, 1, 0, 3, 2)), 0);
}

/** sum + a b, lane by lane. */
export function addProduct<T>(sum: v128, a: v128, b: v128): v128 {
  return v128.add<T>(sum, v128.mul<T>(a, b));
}

/** The inner product of two runs of n values. */
export function dot<T>(n: i32, a: usize, b: usize): T {
  const bytes = (n as usize) * sizeof<T>();
  let even = i32x4.splat(0);
  let odd = even;
  let at: usize = 0;
  for (; at + 32 <= bytes; at += 32) {
    even = addProduct<T>(even, v128.load(a + at), v128.load(b + at));
    odd = addProduct<T>(odd, v128.load(a + at, 16), v128.load(b + at, 16));
  }
  let sum = sumLanes<T>(v128.add<T>(even, odd));
  for (; at < bytes; at += sizeof<T>()) sum += load<T>(a + at) * load<T>(b + at);
  return sum;
}

/** y += alpha x, over n values. */
export function axpy<T>(n: i32, alpha: T, x: usize, y: usize): void {
  const bytes = (n as usize) * sizeof<T>();
  const factor = v128.splat<T>(alpha);
  let at: usize = 0;
  for (; at + 16 <= bytes; at += 16) v128.store(y + at, addProduct<T>(v128.load(y + at), factor, v128.load(x + at)));
  for (; at < bytes; at += sizeof<T>()) store<T>(y + at, load<T>(y + at) + alpha * load<T>(x + at));
}
