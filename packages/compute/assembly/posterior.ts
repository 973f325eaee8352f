// The Gaussian posterior Z = (AᵀA + diag ridge)⁻¹, one problem at a time. It is always worked out in float64:
// in float32 the factorisation fails on ill-conditioned matrices. src/cpu/posterior-data.ts sizes the scratch.
import { addUpperGram, cholesky } from "@sparsetune/linalg/assembly/cholesky";
import { gemm } from "@sparsetune/linalg/assembly/gemm";
import { gemv, gemvTransposed } from "@sparsetune/linalg/assembly/gemv";
import { addColumnSquares } from "@sparsetune/linalg/assembly/squares";
import { entry, forwardSubstitute, invertTransposed, padded } from "@sparsetune/linalg/assembly/triangular";
import { axpy } from "@sparsetune/linalg/assembly/vector";
import { Instruction } from "./instruction";

/** The N × N form. With W = U⁻ᵀ from the Cholesky factor U, Z = WᵀW. Operands: y and ridge, which may be one row. */
export function posteriorByColumns<T>(task: Instruction): void {
  const m = task.aColumns;
  const columns = task.columns;
  const n = padded(columns);
  const w = entry(task.detail2, n, n, 0);
  const projected = entry(w, n, n, 0);
  const whitened = entry(projected, n, 1, 0);
  const mean = entry(projected, n, 2, 0);
  const variance = entry(projected, n, 3, 0);
  const y = entry(projected, n, 4, 0);
  let factored = false;
  for (let row = 0; row < task.aRows; row++) {
    if (row < task.bRows) factored = invertFactor<T>(task, row, w);
    if (factored) {
      widen<T>(task.a, row, m, y);
      memory.fill(projected, 0, y - projected);
      gemvTransposed<f64>(m, columns, 1, task.detail0, columns, y, projected);
      for (let i = 0; i < n; i += 4) {
        const strip = entry(w, n, i, 0);
        gemv<f64>(4, i + 4, 1, strip, n, projected, whitened + 8 * i);
        gemvTransposed<f64>(4, i + 4, 1, strip, n, whitened + 8 * i, mean);
        addColumnSquares(i + 4, strip, n, variance);
      }
    }
    storeResults<T>(task, row, factored, mean, variance);
  }
}

/**
 * The M × M form. With S = A diag(ridge)^−½ and I + SSᵀ = UᵀU, V = U⁻ᵀS gives
 * Z = diag(ridge)^−½ (I − VᵀV) diag(ridge)^−½, and the mean is diag(ridge)^−½ Vᵀ U⁻ᵀ y.
 */
export function posteriorByRows<T>(task: Instruction): void {
  const rows = task.aColumns;
  const columns = task.columns;
  const m = padded(rows);
  const n = padded(columns);
  const u = task.detail2 as usize;
  const v = entry(u, m, m, 0);
  const scale = entry(v, n, m, 0);
  const variance = entry(scale, n, 1, 0);
  const mean = entry(scale, n, 2, 0);
  const whitened = entry(scale, n, 3, 0);
  let factored = false;
  for (let row = 0; row < task.aRows; row++) {
    if (row < task.bRows) factored = whitenColumns<T>(task, row, u, v, scale, variance);
    if (factored) {
      widen<T>(task.a, row, rows, whitened);
      for (let i = 0; i < rows; i++) {
        const value = load<f64>(whitened + 8 * i) / load<f64>(entry(u, m, i, i));
        store<f64>(whitened + 8 * i, value);
        axpy<f64>(rows - i - 1, -value, entry(u, m, i, i + 1), whitened + 8 * (i + 1));
      }
      memory.fill(mean, 0, whitened - mean);
      gemvTransposed<f64>(rows, columns, 1, v, n, whitened, mean);
      multiplyRun(columns, mean, scale, mean);
    }
    storeResults<T>(task, row, factored, mean, variance);
  }
}

/** The part of the M × M form that does not depend on y: U, V, ridge^−½ and the variances. */
function whitenColumns<T>(task: Instruction, row: i32, u: usize, v: usize, scale: usize, variance: usize): bool {
  const rows = task.aColumns;
  const columns = task.columns;
  const m = padded(rows);
  const n = padded(columns);
  widen<T>(task.b, row, columns, scale);
  for (let j = 0; j < columns; j++) {
    const factor = 1 / sqrt(load<f64>(scale + 8 * j));
    store<f64>(scale + 8 * j, factor);
    for (let i = 0; i < m; i += 2) {
      v128.store(entry(v, m, j, i), f64x2.mul(v128.load(entry(task.detail1, m, j, i)), f64x2.splat(factor)));
    }
  }
  memory.fill(u, 0, v - u);
  for (let i = 0; i < m; i++) store<f64>(entry(u, m, i, i), 1);
  addUpperGram(m, columns, 1, v, m, u, m);
  if (cholesky(m, u, m)) return false;

  memory.fill(v, 0, scale - v);
  for (let i = 0; i < rows; i++) multiplyRun(columns, entry(task.detail0, columns, i, 0), scale, entry(v, n, i, 0));
  forwardSubstitute(m, n, u, m, v, n);
  memory.fill(variance, 0, 8 * n);
  for (let i = 0; i < m; i += 4) addColumnSquares(n, entry(v, n, i, 0), n, variance);
  for (let j = 0; j < columns; j++) {
    const factor = load<f64>(scale + 8 * j);
    // The difference can round to zero or below where the data leave almost no doubt.
    store<f64>(variance + 8 * j, factor * factor * max(1 - load<f64>(variance + 8 * j), f64.EPSILON));
  }
  return true;
}

/** Z a and (Z ∘ Z) c. Z is formed again, since keeping one for each problem and layer would fill the memory. */
export function posteriorAdjoint<T>(task: Instruction): void {
  const columns = task.columns;
  const n = padded(columns);
  const z = task.detail2 as usize;
  const w = entry(z, n, n, 0);
  const solved = entry(w, n, n, 0);
  const spread = entry(solved, n, 1, 0);
  const operand = entry(solved, n, 2, 0);
  for (let row = 0; row < task.bRows; row++) {
    const factored = invertFactor<T>(task, row, w);
    if (factored) {
      memory.fill(solved, 0, operand - solved);
      multiplyOut(n, w, z);
      widen<T>(task.a, row, columns, operand);
      gemv<f64>(columns, columns, 1, z, n, operand, solved);
      multiplyRun(n * n, z, z, z);
      widen<T>(task.c, row, columns, operand);
      gemv<f64>(columns, columns, 1, z, n, operand, spread);
    }
    storeResults<T>(task, row, factored, solved, spread);
  }
}

/** Factors AᵀA + diag ridge at the start of the scratch, and writes U⁻ᵀ to w. */
function invertFactor<T>(task: Instruction, row: i32, w: usize): bool {
  const columns = task.columns;
  const n = padded(columns);
  const h = task.detail2 as usize;
  memory.copy(h, task.detail1, w - h);
  for (let i = 0; i < n; i++) {
    const ridge = i < columns ? (load<T>(task.b + (row * columns + i) * sizeof<T>()) as f64) : 1;
    store<f64>(entry(h, n, i, i), load<f64>(entry(h, n, i, i)) + ridge);
  }
  if (cholesky(n, h, n)) return false;
  invertTransposed(n, h, n, w, n);
  return true;
}

/** Z = WᵀW for a lower triangle W: its lower part by strips that skip W's zeros, then its mirror image. */
function multiplyOut(n: i32, w: usize, z: usize): void {
  for (let i = 0; i < n; i += 20) {
    const rows = min(20, n - i);
    gemm<f64>(
      true,
      false,
      rows,
      i + rows,
      n - i,
      1,
      entry(w, n, i, i),
      n,
      entry(w, n, i, 0),
      n,
      false,
      entry(z, n, i, 0),
      n,
    );
  }
  for (let i = 1; i < n; i++) {
    for (let j = 0; j < i; j++) store<f64>(entry(z, n, j, i), load<f64>(entry(z, n, i, j)));
  }
}

function multiplyRun(count: i32, a: usize, b: usize, out: usize): void {
  const bytes = (count as usize) * 8;
  let at: usize = 0;
  for (; at + 16 <= bytes; at += 16) v128.store(out + at, f64x2.mul(v128.load(a + at), v128.load(b + at)));
  if (at < bytes) store<f64>(out + at, load<f64>(a + at) * load<f64>(b + at));
}

/** Copies one row of an operand as float64. */
function widen<T>(operand: usize, row: i32, count: i32, target: usize): void {
  const source = operand + row * count * sizeof<T>();
  for (let i = 0; i < count; i++) store<f64>(target + 8 * i, load<T>(source + i * sizeof<T>()) as f64);
}

function storeResults<T>(task: Instruction, row: i32, factored: bool, upper: usize, lower: usize): void {
  const first = task.out + row * task.columns * sizeof<T>();
  const second = first + task.aRows * task.columns * sizeof<T>();
  for (let j = 0; j < task.columns; j++) {
    store<T>(first + j * sizeof<T>(), (factored ? load<f64>(upper + 8 * j) : NaN) as T);
    store<T>(second + j * sizeof<T>(), (factored ? load<f64>(lower + 8 * j) : NaN) as T);
  }
}
