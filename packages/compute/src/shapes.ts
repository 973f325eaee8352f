import type { Shape } from "./arithmetic";

export const SCALAR: Shape = { rows: 1, columns: 1 };

export function formatShape({ rows, columns }: Shape): string {
  return `${rows} × ${columns}`;
}

export function sizeOf({ rows, columns }: Shape): number {
  return rows * columns;
}

export function sameShape(a: Shape, b: Shape): boolean {
  return a.rows === b.rows && a.columns === b.columns;
}

export function expectShape(actual: Shape, expected: Shape, name: string): void {
  if (sameShape(actual, expected)) return;
  throw new RangeError(`${name} must be ${formatShape(expected)}, but it is ${formatShape(actual)}`);
}

export function broadcastsTo(from: Shape, to: Shape): boolean {
  return (from.rows === 1 || from.rows === to.rows) && (from.columns === 1 || from.columns === to.columns);
}

/** The shape of an element-wise result. */
export function jointShape(operation: string, a: Shape, b: Shape): Shape {
  const joint = { rows: Math.max(a.rows, b.rows), columns: Math.max(a.columns, b.columns) };
  if (broadcastsTo(a, joint) && broadcastsTo(b, joint)) return joint;
  throw new RangeError(`Cannot ${operation} ${formatShape(a)} and ${formatShape(b)}: each side must match or be 1`);
}

export function productShape(a: Shape, b: Shape, transposeA: boolean, transposeB: boolean): Shape {
  const left = transposeA ? { rows: a.columns, columns: a.rows } : a;
  const right = transposeB ? { rows: b.columns, columns: b.rows } : b;
  if (left.columns === right.rows) return { rows: left.rows, columns: right.columns };
  throw new RangeError(`Cannot multiply ${formatShape(left)} by ${formatShape(right)}: the inner sizes differ`);
}
