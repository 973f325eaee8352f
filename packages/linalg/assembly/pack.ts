/**
 * Copies `count` lines of `depth` values into steps of `width` adjacent values, one from each line, as the
 * micro-kernel reads them. Missing lines are zeros. One of the two strides (in bytes) is a single value.
 */
export function pack<T>(
  depth: i32,
  count: i32,
  width: i32,
  source: usize,
  lineStride: usize,
  depthStride: usize,
  target: usize,
): void {
  const step = (width as usize) * sizeof<T>();
  let done = 0;
  const isWhole = count === width && step % 16 === 0;
  if (isWhole && lineStride === sizeof<T>()) {
    for (let from = source, to = target; done < depth; done++, from += depthStride, to += step) {
      v128.store(to, v128.load(from));
      if (step > 16) v128.store(to, v128.load(from, 16), 16);
      for (let at: usize = 32; at < step; at += 16) v128.store(to + at, v128.load(from + at));
    }
  } else if (isWhole) {
    const lanes = (16 / sizeof<T>()) as i32;
    done = depth - (depth % lanes);
    for (let line = 0; line < width; line += lanes) {
      interleave<T>(done, source + line * lineStride, lineStride, target + line * sizeof<T>(), step);
    }
  }
  for (; done < depth; done++) {
    const from = source + done * depthStride;
    const to = target + done * step;
    for (let line = 0; line < width; line++) {
      store<T>(to + line * sizeof<T>(), line < count ? load<T>(from + line * lineStride) : (0 as T));
    }
  }
}

/** Transposes one vector's worth of lines, a square block at a time. */
function interleave<T>(depth: i32, from: usize, stride: usize, to: usize, step: usize): void {
  for (const end = from + (depth as usize) * sizeof<T>(); from < end; from += 16) {
    const a = v128.load(from);
    const b = v128.load(from + stride);
    if (sizeof<T>() === 8) {
      v128.store(to, v128.shuffle<u64>(a, b, 0, 2));
      v128.store(to + step, v128.shuffle<u64>(a, b, 1, 3));
      to += 2 * step;
    } else {
      const c = v128.load(from + 2 * stride);
      const d = v128.load(from + 3 * stride);
      const lowAB = v128.shuffle<u32>(a, b, 0, 4, 1, 5);
      const lowCD = v128.shuffle<u32>(c, d, 0, 4, 1, 5);
      const highAB = v128.shuffle<u32>(a, b, 2, 6, 3, 7);
      const highCD = v128.shuffle<u32>(c, d, 2, 6, 3, 7);
      v128.store(to, v128.shuffle<u64>(lowAB, lowCD, 0, 2));
      v128.store(to + step, v128.shuffle<u64>(lowAB, lowCD, 1, 3));
      v128.store(to + 2 * step, v128.shuffle<u64>(highAB, highCD, 0, 2));
      v128.store(to + 3 * step, v128.shuffle<u64>(highAB, highCD, 1, 3));
      to += 4 * step;
    }
  }
}
