import { addProduct, axpy, dot, sumLanes } from "./vector";

/** y += alpha A x, for a row-major m × n matrix A. Four rows share each load of x. */
export function gemv<T>(m: i32, n: i32, alpha: T, a: usize, lda: i32, x: usize, y: usize): void {
  const stride = (lda as usize) * sizeof<T>();
  const bytes = (n as usize) * sizeof<T>();
  for (; m >= 4; m -= 4, a += 4 * stride, y += 4 * sizeof<T>()) {
    let left0 = i32x4.splat(0);
    let left1 = left0;
    let left2 = left0;
    let left3 = left0;
    let right0 = left0;
    let right1 = left0;
    let right2 = left0;
    let right3 = left0;
    const a1 = a + stride;
    const a2 = a1 + stride;
    const a3 = a2 + stride;
    let at: usize = 0;
    for (; at + 32 <= bytes; at += 32) {
      const left = v128.load(x + at);
      const right = v128.load(x + at, 16);
      left0 = addProduct<T>(left0, left, v128.load(a + at));
      right0 = addProduct<T>(right0, right, v128.load(a + at, 16));
      left1 = addProduct<T>(left1, left, v128.load(a1 + at));
      right1 = addProduct<T>(right1, right, v128.load(a1 + at, 16));
      left2 = addProduct<T>(left2, left, v128.load(a2 + at));
      right2 = addProduct<T>(right2, right, v128.load(a2 + at, 16));
      left3 = addProduct<T>(left3, left, v128.load(a3 + at));
      right3 = addProduct<T>(right3, right, v128.load(a3 + at, 16));
    }
    let sum0 = sumLanes<T>(v128.add<T>(left0, right0));
    let sum1 = sumLanes<T>(v128.add<T>(left1, right1));
    let sum2 = sumLanes<T>(v128.add<T>(left2, right2));
    let sum3 = sumLanes<T>(v128.add<T>(left3, right3));
    for (; at < bytes; at += sizeof<T>()) {
      const value = load<T>(x + at);
      sum0 += value * load<T>(a + at);
      sum1 += value * load<T>(a1 + at);
      sum2 += value * load<T>(a2 + at);
      sum3 += value * load<T>(a3 + at);
    }
    addTo<T>(y, alpha * sum0);
    addTo<T>(y + sizeof<T>(), alpha * sum1);
    addTo<T>(y + 2 * sizeof<T>(), alpha * sum2);
    addTo<T>(y + 3 * sizeof<T>(), alpha * sum3);
  }
  for (; m > 0; m--, a += stride, y += sizeof<T>()) addTo<T>(y, alpha * dot<T>(n, a, x));
}

/** y += alpha Aᵀ x, for a row-major m × n matrix A. Four rows share each load and store of y. */
export function gemvTransposed<T>(m: i32, n: i32, alpha: T, a: usize, lda: i32, x: usize, y: usize): void {
  const stride = (lda as usize) * sizeof<T>();
  const bytes = (n as usize) * sizeof<T>();
  const scale = v128.splat<T>(alpha);
  for (; m >= 4; m -= 4, a += 4 * stride, x += 4 * sizeof<T>()) {
    const x0 = v128.mul<T>(scale, v128.load_splat<T>(x));
    const x1 = v128.mul<T>(scale, v128.load_splat<T>(x, sizeof<T>()));
    const x2 = v128.mul<T>(scale, v128.load_splat<T>(x, 2 * sizeof<T>()));
    const x3 = v128.mul<T>(scale, v128.load_splat<T>(x, 3 * sizeof<T>()));
    const a1 = a + stride;
    const a2 = a1 + stride;
    const a3 = a2 + stride;
    let at: usize = 0;
    for (; at + 32 <= bytes; at += 32) {
      let left = addProduct<T>(v128.load(y + at), x0, v128.load(a + at));
      let right = addProduct<T>(v128.load(y + at, 16), x0, v128.load(a + at, 16));
      left = addProduct<T>(left, x1, v128.load(a1 + at));
      right = addProduct<T>(right, x1, v128.load(a1 + at, 16));
      left = addProduct<T>(left, x2, v128.load(a2 + at));
      right = addProduct<T>(right, x2, v128.load(a2 + at, 16));
      v128.store(y + at, addProduct<T>(left, x3, v128.load(a3 + at)));
      v128.store(y + at, addProduct<T>(right, x3, v128.load(a3 + at, 16)), 16);
    }
    for (; at < bytes; at += sizeof<T>()) {
      let sum = v128.extract_lane<T>(x0, 0) * load<T>(a + at) + v128.extract_lane<T>(x1, 0) * load<T>(a1 + at);
      sum += v128.extract_lane<T>(x2, 0) * load<T>(a2 + at) + v128.extract_lane<T>(x3, 0) * load<T>(a3 + at);
      addTo<T>(y + at, sum);
    }
  }
  for (; m > 0; m--, a += stride, x += sizeof<T>()) axpy<T>(n, alpha * load<T>(x), a, y);
}

function addTo<T>(address: usize, value: T): void {
  store<T>(address, load<T>(address) + value);
}
