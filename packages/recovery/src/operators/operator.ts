import type { LinearMap } from "@sparsetune/compute";
import { dot, expectCount, expectFlag, randomStream, stackRows, type VectorLike } from "@sparsetune/linalg";
import { type ComplexVector, type ComplexVectorLike, toVectorParts } from "../input/complex";
import { addTimes, rootMeanSquare, times } from "../vectors";

interface Sizes {
  /** M, the length of y. */
  readonly rows: number;
  /** N, the length of x. */
  readonly columns: number;
  /** Declares that A Aᴴ = I, which makes each iteration far cheaper. It is checked. */
  readonly orthonormalRows?: boolean;
}

/** A matrix that is known only by its products A x and Aᵀ y. */
export interface RealOperator extends Sizes {
  readonly complex?: false;
  forward(x: Float64Array): VectorLike;
  adjoint(y: Float64Array): VectorLike;
}

/** A complex matrix that is known only by its products A x and Aᴴ y. */
export interface ComplexOperator extends Sizes {
  readonly complex: true;
  forward(x: ComplexVector): ComplexVectorLike;
  adjoint(y: ComplexVector): ComplexVectorLike;
}

export type Operator = RealOperator | ComplexOperator;

/** Functions that round to float32 still pass the checks. */
const TOLERANCE = 1e-5;

export function isOperator(input: unknown): input is Operator {
  return typeof input === "object" && input !== null && ("forward" in input || "adjoint" in input);
}

/** Checks an operator on random vectors. A complex one becomes a real map from [Re x, Im x] to [Re y, Im y]. */
export function toLinearMap(operator: Operator): LinearMap {
  const [rows, columns] = [expectCount(operator.rows, "A.rows"), expectCount(operator.columns, "A.columns")];
  const parts = expectFlag(operator.complex ?? false, "A.complex") ? 2 : 1;
  const map = {
    rows: parts * rows,
    columns: parts * columns,
    forward: guard(operator, "forward", rows),
    adjoint: guard(operator, "adjoint", columns),
  };
  expectConsistent(map, expectFlag(operator.orthonormalRows ?? false, "A.orthonormalRows"));
  return map;
}

/** The caller's function gets a copy and its result is copied, so it may work in place or reuse a buffer. */
function guard(
  operator: Operator,
  name: "forward" | "adjoint",
  length: number,
): (values: Float64Array) => Float64Array {
  if (typeof operator[name] !== "function") throw new TypeError(`A.${name} must be a function`);
  const label = `A.${name}(…)`;
  return (values) => {
    const half = values.length / 2;
    const result = operator.complex
      ? operator[name]({ re: values.slice(0, half), im: values.slice(half) })
      : operator[name](values.slice());
    const { re, im } = toVectorParts(result, label);
    if (re.columns !== length) throw new RangeError(`${label} must give ${length} values, but it gave ${re.columns}`);
    if (im && !operator.complex) throw new TypeError(`${label} gave complex values, so A needs complex: true`);
    return operator.complex ? stackRows([re.data, im?.data ?? new Float64Array(length)]).data : re.data;
  };
}

function expectConsistent(map: LinearMap, isOrthonormal: boolean): void {
  const { normal } = randomStream(0, "operator check");
  const [x, y] = [map.columns, map.rows].map((length) => new Float64Array(length).map(normal));
  const [image, back] = [map.forward(x), map.adjoint(y)];
  const gain = rootMeanSquare(image);
  if (gain === 0) throw new RangeError("A.forward gives only zeros, so y says nothing about x");

  // A random pair shows a fault in a single entry, and the pair (x, A x) shows a wrong factor.
  const unit = times(image, 1 / gain);
  for (const [probe, pulled] of [
    [y, back],
    [unit, map.adjoint(unit)],
  ]) {
    const [left, right] = [dot(image, probe), dot(x, pulled)];
    if (Math.abs(left - right) <= TOLERANCE * (Math.abs(left) + gain * Math.sqrt(map.rows))) continue;
    throw new RangeError(
      `A.adjoint does not match A.forward: ⟨A x, y⟩ is ${left.toPrecision(6)}, but ⟨x, Aᴴ y⟩ is ${right.toPrecision(6)}. ` +
        "The adjoint is the conjugate transpose, not the inverse, and both must be linear",
    );
  }
  if (isOrthonormal && rootMeanSquare(addTimes(map.forward(back), -1, y)) > TOLERANCE) {
    throw new RangeError("A declares orthonormalRows, but A.forward(A.adjoint(y)) is not y");
  }
}
