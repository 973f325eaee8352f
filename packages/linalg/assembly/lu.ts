// LU with partial pivoting. Pivots are sought along rows, whose values are adjacent.
import { at, copyBlock, get, getIndex, indexOfLargest, set, setIndex, swap } from "./array";
import { gemm } from "./gemm";
import { allocate, release } from "./scratch";
import { substitute } from "./substitute";
import { entry, half } from "./triangular";
import { axpy } from "./vector";

const DIRECT_ROWS = 8;

/**
 * Overwrites A with L and U, where U has a unit diagonal and L U is A after swapping each column i, in turn, with
 * column pivots[i]. A singular matrix may leave a zero on L's diagonal.
 */
export function lu(n: i32, a: usize, pivots: usize): void {
  factorRows(0, n, n, a, pivots);
}

function factorRows(first: i32, end: i32, n: i32, a: usize, pivots: usize): void {
  if (end - first <= DIRECT_ROWS) {
    factorDirectly(first, end, n, a, pivots);
    return;
  }
  const top = half(end - first);
  const middle = first + top;
  const bottom = end - middle;
  factorRows(first, middle, n, a, pivots);
  swapColumns(bottom, entry(a, n, middle, 0), n, first, middle, pivots);

  // L₂₁ = A₂₁ U₁₁⁻¹ is solved as its transpose.
  const side = entry(a, n, middle, first);
  const turned = allocate(top * bottom);
  copyBlock(top, bottom, side, 1, n, turned, bottom);
  substitute(true, true, true, top, entry(a, n, first, first), n, bottom, turned, bottom);
  copyBlock(bottom, top, turned, 1, bottom, side, n);
  const above = entry(a, n, first, middle);
  gemm<f64>(true, false, bottom, n - middle, top, -1, turned, bottom, above, n, true, entry(a, n, middle, middle), n);
  release(turned);

  factorRows(middle, end, n, a, pivots);
  swapColumns(top, entry(a, n, first, 0), n, middle, end, pivots);
}

function factorDirectly(first: i32, end: i32, n: i32, a: usize, pivots: usize): void {
  for (let i = first; i < end; i++) {
    const row = entry(a, n, i, i);
    setIndex(pivots, i, i + indexOfLargest(n - i, row));
    swapColumns(end - first, entry(a, n, first, 0), n, i, i + 1, pivots);
    const pivot = load<f64>(row);
    if (pivot === 0) continue;
    for (let j = 1; j < n - i; j++) set(row, j, get(row, j) / pivot);
    for (let j = i + 1; j < end; j++) axpy<f64>(n - i - 1, -get(a, j * n + i), at(row, 1), entry(a, n, j, i + 1));
  }
}

function swapColumns(rows: i32, a: usize, ld: i32, first: i32, end: i32, pivots: usize): void {
  for (; rows > 0; rows--, a = at(a, ld)) {
    for (let j = first; j < end; j++) swap(1, at(a, j), at(a, getIndex(pivots, j)), 0);
  }
}
