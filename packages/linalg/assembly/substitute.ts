import { at, clear, copyBlock, get, set } from "./array";
import { allocate, release } from "./scratch";
import { forwardSubstitute, invertTransposed, padded } from "./triangular";
import { axpy, dot } from "./vector";

/**
 * Overwrites B (n × columns) with T⁻¹ B, for a triangle of any order. T is the matrix at t or its transpose, and
 * `lower` describes T itself. With `unitDiagonal`, the diagonal counts as ones.
 */
export function substitute(
  lower: bool,
  transposed: bool,
  unitDiagonal: bool,
  n: i32,
  t: usize,
  ldt: i32,
  columns: i32,
  b: usize,
  ldb: i32,
): void {
  if (ldb === 1) {
    substituteVector(lower, transposed, unitDiagonal, n, t, ldt, b);
    return;
  }
  // The tiled kernel solves a padded lower triangle. An upper one is lower when read from its last entry backwards.
  const direction = lower ? 1 : -1;
  const start = lower ? 0 : n - 1;
  const rowStep = direction * (transposed ? 1 : ldt);
  const columnStep = direction * (transposed ? ldt : 1);
  const order = padded(n);
  const width = padded(columns);
  const u = allocate(order * (order + width));
  const x = at(u, order * order);
  padTransposed(n, at(t, start * ldt + start), rowStep, columnStep, unitDiagonal, u);
  if (order > n || width > columns) clear(order * width, x);
  copyBlock(n, columns, at(b, start * ldb), direction * ldb, 1, x, width);
  forwardSubstitute(order, width, u, order, x, width);
  copyBlock(n, columns, at(x, start * width), direction * width, 1, b, ldb);
  release(u);
}

function substituteVector(
  lower: bool,
  transposed: bool,
  unitDiagonal: bool,
  n: i32,
  t: usize,
  ld: i32,
  b: usize,
): void {
  for (let step = 0; step < n; step++) {
    const i = lower ? step : n - 1 - step;
    const first = lower === transposed ? i + 1 : 0;
    const length = lower === transposed ? n - first : i;
    const stored = at(t, i * ld + first);
    const remainder = transposed ? get(b, i) : get(b, i) - dot<f64>(length, stored, at(b, first));
    set(b, i, unitDiagonal ? remainder : remainder / get(t, i * ld + i));
    if (transposed) axpy<f64>(length, -get(b, i), stored, at(b, first));
  }
}

/** Writes the inverse of the lower triangle of the n × n matrix L to W, with zeros above its diagonal. */
export function invertLower(n: i32, l: usize, w: usize): void {
  const order = padded(n);
  const u = allocate(2 * order * order);
  const inverse = at(u, order * order);
  padTransposed(n, l, n, 1, false, u);
  invertTransposed(order, u, order, inverse, order);
  copyBlock(n, n, inverse, order, 1, w, n);
  release(u);
}

/** Copies the transpose of a lower triangle to U, padded with the identity. */
function padTransposed(n: i32, l: usize, rowStep: i32, columnStep: i32, unitDiagonal: bool, u: usize): void {
  const order = padded(n);
  if (order > n) clear(order * order, u);
  copyBlock(n, n, l, columnStep, rowStep, u, order);
  for (let i = unitDiagonal ? 0 : n; i < order; i++) set(u, i * order + i, 1);
}
