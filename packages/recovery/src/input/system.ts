import type { LinearMap } from "@sparsetune/compute";
import { type Matrix, type MatrixLike, row, tabulate, transpose, zeros } from "@sparsetune/linalg";
import { isOperator, type Operator, toLinearMap } from "../operators/operator";
import { unitVector } from "../vectors";
import { type ComplexMatrixLike, toMatrixParts } from "./complex";

/** With `complex` in every member, TypeScript can tell the type of an inline operator's arguments. */
export type SystemLike = ((MatrixLike | ComplexMatrixLike) & { readonly complex?: undefined }) | Operator;

interface Sizes {
  /** M and N, as the caller counts them. */
  readonly rows: number;
  readonly columns: number;
  /** 2 for a complex A, which is held as the real [Re, −Im; Im, Re]. */
  readonly parts: 1 | 2;
}

export interface DenseSystem extends Sizes {
  /** It may be the caller's own. */
  readonly matrix: Matrix;
}

export interface FreeSystem extends Sizes {
  readonly map: LinearMap;
  readonly isOrthonormal: boolean;
}

/** A checked A. */
export type System = DenseSystem | FreeSystem;

/** The most real values in a dense A: 512 MiB. Work on it takes up to four times that. */
const MOST_DENSE_VALUES = 2 ** 26;
const USE_AN_OPERATOR = "Pass recover a matrix-free operator instead: { rows, columns, forward, adjoint }";

/** The most values that an operator is written out to, for an algorithm that needs a matrix. */
const MOST_WRITTEN_VALUES = 2 ** 24;

export function toSystem(a: SystemLike): System {
  if (isOperator(a)) {
    const map = toLinearMap(a);
    return {
      rows: a.rows,
      columns: a.columns,
      parts: a.complex ? 2 : 1,
      map,
      isOrthonormal: a.orthonormalRows ?? false,
    };
  }
  expectDenseToFit(a, "A", USE_AN_OPERATOR);
  const { re, im } = toMatrixParts(a, "A");
  const { rows, columns } = re;
  if (![re, im].some((part) => part?.data.some((value) => value !== 0)))
    throw new RangeError("A is all zeros, so y says nothing about x");
  if (!im) return { rows, columns, parts: 1, matrix: re };
  expectDenseToFit({ rows: 2 * rows, columns: 2 * columns }, "A, in its real form,", USE_AN_OPERATOR);
  const matrix = tabulate(2 * rows, 2 * columns, (i, j) => {
    const at = (i % rows) * columns + (j % columns);
    if (i < rows === j < columns) return re.data[at];
    return i < rows ? -im.data[at] : im.data[at];
  });
  return { rows, columns, parts: 2, matrix };
}

/** Refuses a matrix by its stated size, before any of it is read or copied. */
export function expectDenseToFit(input: unknown, name: string, advice: string): void {
  const [rows, columns] = statedSize(input);
  if (!(rows * columns > MOST_DENSE_VALUES)) return;
  throw new RangeError(
    `${name} is ${rows} × ${columns}, and a dense matrix may have at most ${MOST_DENSE_VALUES.toLocaleString("en")} values. ${advice}`,
  );
}

function statedSize(input: unknown): number[] {
  if (Array.isArray(input)) return [input.length, input[0]?.length ?? input[0]?.re?.length];
  const { re, rows, columns, size } = (input ?? {}) as Partial<Matrix> & { re?: unknown; size?: unknown };
  if (re) return statedSize(re);
  return typeof size === "function" ? size.call(input) : [rows as number, columns as number];
}

/** The system with its matrix written out. `owner` is the function that needs it so. */
export function toDense(system: System, owner: string): DenseSystem {
  if ("matrix" in system) return system;
  const { rows, columns, parts, map } = system;
  if (map.rows * map.columns > MOST_WRITTEN_VALUES) {
    throw new RangeError(
      `${owner} needs this ${rows} × ${columns} operator as a matrix, which would be too large. recover takes it as it is`,
    );
  }
  const images = (count: number, length: number, apply: LinearMap["forward"]): Matrix => {
    const result = zeros(count, length);
    for (let i = 0; i < count; i++) row(result, i).set(apply(unitVector(count, i)));
    return result;
  };
  const matrix =
    rows < columns ? images(map.rows, map.columns, map.adjoint) : transpose(images(map.columns, map.rows, map.forward));
  return { rows, columns, parts, matrix };
}
