// The conquering step of divide and conquer, after Gu and Eisenstat. It diagonalises D + z zᵀ (eigenvalues), or D with
// z in the row of its one zero (singular values, `squared`), and carries the two halves' vectors along. Vectors are rows.
import { at, copy, get, getIndex, ROUNDING, rotate, scale, set, setIndex, sortIndices } from "./array";
import { gemm } from "./gemm";
import { allocate, release } from "./scratch";
import { secularRoot, shiftPoles } from "./secular";
import { entry } from "./triangular";
import { dot } from "./vector";

// Where a vector is not zero. Products skip the rest.
const FIRST_HALF = 1;
const SECOND_HALF = 2;
const BOTH_HALVES = 3;

/** D and z are scaled to about 1. */
const TOLERANCE = 8 * ROUNDING;
/** The zero of D must stay in the secular equation, so its z may not vanish. */
const SMALLEST_HEAD: f64 = 1e-40;

// One merge runs at a time, and its steps share these. Of the rows in `order`, the first `kept` take part in the
// secular equation, by ascending pole. The others are deflated: their values and vectors are already final.
let order: usize = 0;
let halves: usize = 0;
let kept = 0;

/**
 * Overwrites d with the n new values, in no order. Rows and columns from `split` on belong to the second half.
 * `right` holds vectors of length `width`. `left` is 0 for eigenvalues; otherwise D's zero is at split − 1.
 */
export function merge(n: i32, split: i32, d: usize, z: usize, right: usize, width: i32, left: usize, ld: i32): void {
  const squared = left !== 0;
  order = allocate(6 * n + n * n);
  halves = at(order, n);
  const poles = at(order, 2 * n);
  const weights = at(order, 3 * n);
  const coupling = at(order, 4 * n);
  const spare = at(order, 5 * n);
  const vectors = at(order, 6 * n);
  deflate(n, split, d, z, right, width, left, ld, spare);

  for (let j = 0; j < n; j++) set(poles, j, get(d, getIndex(order, j)));
  copy(n, poles, d);
  for (let j = 0; j < kept; j++) {
    set(coupling, j, get(z, getIndex(order, j)));
    set(weights, j, get(coupling, j) * get(coupling, j));
  }
  for (let i = 0; i < kept; i++) set(d, i, secularRoot(squared, kept, poles, weights, i, entry(vectors, kept, i, 0)));

  // Löwner's formula gives the z of which the computed roots are the exact ones. Its vectors are orthogonal.
  for (let j = 0; j < kept; j++) set(weights, j, 1);
  for (let i = 0; i < kept; i++) {
    shiftPoles(squared, kept, poles, i, spare);
    set(spare, i, -1);
    divide(kept, entry(vectors, kept, i, 0), spare, spare);
    multiply(kept, spare, weights);
  }
  for (let j = 0; j < kept; j++) set(coupling, j, copysign(sqrt(get(weights, j)), get(coupling, j)));
  for (let i = 0; i < kept; i++) divide(kept, coupling, entry(vectors, kept, i, 0), entry(vectors, kept, i, 0));
  combine(n, split, vectors, right, width, ld);

  if (squared) {
    for (let i = 0; i < kept; i++) {
      multiply(kept, poles, entry(vectors, kept, i, 0));
      set(vectors, i * kept, -1);
    }
    combine(n, split, vectors, left, n, ld);
  }
  release(order);
}

/** Sets aside each row whose z is negligible, or can be rotated into that of a neighbour with nearly the same d. */
function deflate(
  n: i32,
  split: i32,
  d: usize,
  z: usize,
  right: usize,
  width: i32,
  left: usize,
  ld: i32,
  sorted: usize,
): void {
  const head = left ? split - 1 : -1;
  for (let j = 0; j < n; j++) setIndex(halves, j, j === head ? BOTH_HALVES : j < split ? FIRST_HALF : SECOND_HALF);
  if (left) set(d, head, -1);
  sortIndices(n, d, sorted);
  if (left) {
    set(d, head, 0);
    set(z, head, copysign(max(abs(get(z, head)), SMALLEST_HEAD), get(z, head)));
  }
  const reach = left ? 1.0 : sqrt(dot<f64>(n, z, z));
  let deflated = n;
  kept = 0;
  for (let position = 0; position < n; position++) {
    const j = getIndex(sorted, position);
    if (j !== head && abs(get(z, j)) * reach <= TOLERANCE) {
      setIndex(order, --deflated, j);
      continue;
    }
    const i = kept ? getIndex(order, kept - 1) : j;
    const length = copysign(sqrt(get(z, i) * get(z, i) + get(z, j) * get(z, j)), get(z, i));
    const c = get(z, i) / length;
    const s = get(z, j) / length;
    const gap = get(d, j) - get(d, i);
    if (i === j || (left ? gap : abs(gap * c * s)) > TOLERANCE) {
      setIndex(order, kept++, j);
      continue;
    }
    rotate(width, c, s, entry(right, ld, i, 0), entry(right, ld, j, 0));
    if (i === head) {
      set(d, j, c * gap);
    } else {
      if (left) rotate(n, c, s, entry(left, ld, i, 0), entry(left, ld, j, 0));
      set(d, i, get(d, i) + s * s * gap);
      set(d, j, get(d, j) - s * s * gap);
    }
    set(z, i, length);
    setIndex(halves, i, getIndex(halves, i) | getIndex(halves, j));
    setIndex(order, --deflated, j);
  }
}

/** Replaces the n rows of `basis` with the normalised combinations of its kept rows, and then its deflated rows. */
function combine(n: i32, split: i32, vectors: usize, basis: usize, width: i32, ld: i32): void {
  const slots = allocate(n + n * width + kept * kept);
  const rows = at(slots, n);
  const factors = at(rows, n * width);
  const firstOnly = assignSlots(FIRST_HALF, 0, slots);
  const inFirst = assignSlots(BOTH_HALVES, firstOnly, slots);
  assignSlots(SECOND_HALF, inFirst, slots);
  for (let j = 0; j < n; j++) {
    copy(width, entry(basis, ld, getIndex(order, j), 0), entry(rows, width, j < kept ? getIndex(slots, j) : j, 0));
  }
  for (let i = 0; i < kept; i++) {
    const vector = entry(vectors, kept, i, 0);
    const target = entry(factors, kept, i, 0);
    for (let j = 0; j < kept; j++) set(target, getIndex(slots, j), get(vector, j));
    scale(kept, 1 / sqrt(dot<f64>(kept, vector, vector)), target);
  }
  gemm<f64>(false, false, kept, split, inFirst, 1, factors, kept, rows, width, false, basis, ld);
  const second = entry(rows, width, firstOnly, split);
  const inSecond = kept - firstOnly;
  const rest = width - split;
  gemm<f64>(
    false,
    false,
    kept,
    rest,
    inSecond,
    1,
    at(factors, firstOnly),
    kept,
    second,
    width,
    false,
    at(basis, split),
    ld,
  );
  for (let j = kept; j < n; j++) copy(width, entry(rows, width, j, 0), entry(basis, ld, j, 0));
  release(slots);
}

/** Gives the kept rows of one kind the slots from `next` on, and returns the first that is still free. */
function assignSlots(kind: i32, next: i32, slots: usize): i32 {
  for (let j = 0; j < kept; j++) if (getIndex(halves, getIndex(order, j)) === kind) setIndex(slots, j, next++);
  return next;
}

function divide(n: i32, x: usize, y: usize, quotient: usize): void {
  for (let j = 0; j + 2 <= n; j += 2) v128.store(at(quotient, j), f64x2.div(v128.load(at(x, j)), v128.load(at(y, j))));
  if (n & 1) set(quotient, n - 1, get(x, n - 1) / get(y, n - 1));
}

function multiply(n: i32, x: usize, y: usize): void {
  for (let j = 0; j + 2 <= n; j += 2) v128.store(at(y, j), f64x2.mul(v128.load(at(x, j)), v128.load(at(y, j))));
  if (n & 1) set(y, n - 1, get(x, n - 1) * get(y, n - 1));
}
