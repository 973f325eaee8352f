import { describeMathjs, type MathjsMatrix, unwrapMathjs } from "./mathjs";
import { type Matrix, zeros } from "./matrix";

export type VectorLike = ArrayLike<number> | MathjsMatrix;
export type MatrixLike = ArrayLike<ArrayLike<number>> | Matrix | MathjsMatrix | readonly MathjsMatrix[];

/** Checks a caller's matrix, which errors call `name`. A `Matrix` is returned as it is; other forms are copied. */
export function toMatrix(input: MatrixLike, name = "the matrix"): Matrix {
  if (isMatrix(input)) return checkMatrix(input, name);
  const rows = unwrapMathjs(input);
  if (!isList(rows)) throw new TypeError(`${name} must be an array of rows or a matrix, but it is ${describe(rows)}`);
  const columns = isList(rows[0]) ? rows[0].length : 0;
  if (rows.length === 0 || (isList(rows[0]) && columns === 0)) throw new RangeError(`${name} is empty`);
  const result = zeros(rows.length, columns);
  for (let i = 0; i < rows.length; i++) {
    const values = rows[i];
    if (!isList(values)) throw new TypeError(`${name}[${i}] must be a row of numbers, but it is ${describe(values)}`);
    if (values.length !== columns) {
      throw new RangeError(
        `${name} is ragged: ${name}[${i}] has ${values.length} values, and ${name}[0] has ${columns}`,
      );
    }
    const bad = firstNonFinite(values);
    if (bad >= 0) throw notFinite(`${name}[${i}][${bad}]`, values[bad]);
    result.data.set(values as ArrayLike<number>, i * columns);
  }
  return result;
}

/** Checks and copies a caller's vector, which errors call `name`. A matrix of one row or one column will do. */
export function toVector(input: VectorLike | MatrixLike, name = "the vector"): Float64Array {
  const values = isMatrix(input) ? input : unwrapMathjs(input);
  if (isMatrixLike(values)) {
    const { rows, columns, data } = toMatrix(values as MatrixLike, name);
    if (rows > 1 && columns > 1) throw new RangeError(`${name} must be a vector, but it is ${rows} × ${columns}`);
    return data.slice();
  }
  if (!isList(values)) throw new TypeError(`${name} must be an array of numbers, but it is ${describe(values)}`);
  if (values.length === 0) throw new RangeError(`${name} is empty`);
  const bad = firstNonFinite(values);
  if (bad >= 0) throw notFinite(`${name}[${bad}]`, values[bad]);
  return new Float64Array(values as ArrayLike<number>);
}

/** Whether the input has two dimensions. */
export function isMatrixLike(input: unknown): boolean {
  if (isMatrix(input)) return true;
  const values = unwrapMathjs(input);
  return isList(values) && isList(values[0]);
}

/** A value as an error message shows it. */
export function describe(value: unknown): string {
  if (typeof value === "string") return `the text ${JSON.stringify(value.slice(0, 40))}`;
  if (typeof value === "bigint") return `the BigInt ${value}`;
  if (typeof value === "function") return "a function";
  if (isList(value)) return "an array";
  if (typeof (value as Partial<PromiseLike<unknown>> | null)?.then === "function") return "a promise";
  return typeof value === "object" && value !== null ? (describeMathjs(value) ?? "an object") : String(value);
}

function checkMatrix(matrix: Matrix, name: string): Matrix {
  const { rows, columns, data } = matrix;
  if (!Number.isInteger(rows) || !Number.isInteger(columns) || rows < 0 || rows * columns !== data.length) {
    throw new RangeError(`${name} is said to be ${rows} × ${columns}, but it holds ${data.length} values`);
  }
  if (data.length === 0) throw new RangeError(`${name} is empty`);
  const bad = data instanceof Float64Array && hasFiniteSum(data) ? -1 : firstNonFinite(data);
  if (bad >= 0) throw notFinite(`${name}[${Math.floor(bad / columns)}][${bad % columns}]`, data[bad]);
  return data instanceof Float64Array ? matrix : { rows, columns, data: new Float64Array(data) };
}

function isMatrix(input: unknown): input is Matrix {
  return typeof input === "object" && input !== null && "rows" in input && "data" in input && isList(input.data);
}

function isList(input: unknown): input is ArrayLike<unknown> {
  return Array.isArray(input) || (ArrayBuffer.isView(input) && "length" in input);
}

/** Several times faster than a search, with one type and no branch. A sum that overflows is a false alarm. */
function hasFiniteSum(values: Float64Array): boolean {
  let sum = 0;
  let i = values.length % 4;
  for (let first = 0; first < i; first++) sum += values[first];
  for (; i < values.length; i += 4) sum += values[i] + values[i + 1] + (values[i + 2] + values[i + 3]);
  return Number.isFinite(sum);
}

function firstNonFinite(values: ArrayLike<unknown>): number {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return i;
  return -1;
}

function notFinite(position: string, value: unknown): Error {
  const Kind = typeof value === "number" ? RangeError : TypeError;
  return new Kind(`${position} must be a finite number, but it is ${describe(value)}`);
}
