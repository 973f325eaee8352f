import {
  isMatrixLike,
  type Matrix,
  type MatrixLike,
  toMatrix,
  toVector,
  unwrapMathjs,
  type VectorLike,
} from "@sparsetune/linalg";

/** Real and imaginary parts. A mathjs complex number is a `Complex<number>`. */
export interface Complex<Part> {
  readonly re: Part;
  readonly im: Part;
}

export type ComplexVector = Complex<Float64Array>;

type Entry = number | Complex<number>;
export type ComplexVectorLike = Complex<VectorLike> | readonly Entry[];
export type ComplexMatrixLike = Complex<MatrixLike> | readonly ComplexVectorLike[];

/** A checked matrix. A real one has no `im`. */
export interface Parts {
  readonly re: Matrix;
  readonly im?: Matrix;
}

export function toMatrixParts(input: MatrixLike | ComplexMatrixLike, name: string): Parts {
  return toParts(input, name, (part, partName) => toMatrix(part as MatrixLike, partName));
}

/** A vector's parts, each as one row. */
export function toVectorParts(input: VectorLike | ComplexVectorLike, name: string): Parts {
  return toParts(input, name, (part, partName) => {
    const data = toVector(part as VectorLike, partName);
    return { rows: 1, columns: data.length, data };
  });
}

function toParts(input: unknown, name: string, check: (part: unknown, name: string) => Matrix): Parts {
  const values = unwrapMathjs(input);
  if (!holdsComplex(values)) return { re: check(values, name) };
  const [re, im] = (["re", "im"] as const).map((part) => check(extract(values, part), `${name}.${part}`));
  if (re.rows === im.rows && re.columns === im.columns) return { re, im };
  const sizeOf = ({ rows, columns }: Matrix): string =>
    isMatrixLike(extract(values, "re")) ? `${rows} × ${columns}` : `${columns}`;
  throw new RangeError(
    `${name}.re and ${name}.im must have the same size, but they have ${sizeOf(re)} and ${sizeOf(im)} values`,
  );
}

function isComplex(value: unknown): value is Complex<unknown> {
  return typeof value === "object" && value !== null && "re" in value && "im" in value;
}

function holdsComplex(value: unknown): boolean {
  if (!Array.isArray(value)) return isComplex(value);
  for (let i = 0; i < value.length; i++) if (typeof value[i] === "object" && holdsComplex(value[i])) return true;
  return false;
}

function extract(value: unknown, part: "re" | "im"): unknown {
  if (isComplex(value)) return value[part];
  if (Array.isArray(value) || ArrayBuffer.isView(value))
    return Array.from(value as unknown[], (entry) => extract(entry, part));
  return part === "im" && typeof value === "number" ? 0 : value;
}
