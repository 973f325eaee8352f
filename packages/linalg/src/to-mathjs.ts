import { describe } from "./input";
import { type Matrix, toArrays } from "./matrix";

/** What is needed of mathjs: the module itself, or an instance from its `create`. */
export interface Mathjs<MathjsMatrix> {
  matrix(data: never[]): MathjsMatrix;
  complex(re: number, im: number): unknown;
}

type Values = ArrayLike<number> | { readonly re: ArrayLike<number>; readonly im: ArrayLike<number> };

/** A result as a dense mathjs matrix: a real or complex vector, a `Matrix`, or a list of vectors as its rows. */
export function toMathjs<MathjsMatrix>(
  result: Values | readonly Values[] | Matrix,
  math: Mathjs<MathjsMatrix>,
): MathjsMatrix {
  if (typeof math?.matrix !== "function") throw new TypeError("toMathjs needs mathjs too: toMathjs(result, math)");

  function entriesOf(values: unknown): unknown[] {
    if (Array.isArray(values)) return values.map((entry) => (typeof entry === "number" ? entry : entriesOf(entry)));
    if (ArrayBuffer.isView(values)) return Array.from(values as Float64Array);
    const { re, im, data } = (values ?? {}) as Partial<Record<"re" | "im" | "data", Float64Array>>;
    if (data?.length) return toArrays(values as Matrix);
    if (re?.length && im?.length) return Array.from(re, (real, i) => math.complex(real, im[i]));
    throw new TypeError(`toMathjs takes a vector or a matrix, such as a result's x, but it got ${describe(values)}`);
  }
  return math.matrix(entriesOf(result) as never[]);
}
