import { expectCount, expectFlag, expectNumber, expectOptions } from "@sparsetune/linalg";
import type { ComplexVector } from "../input/complex";
import { cosine, fourier, type LineTransform } from "./fourier";
import type { ComplexOperator, RealOperator } from "./operator";

/** A length, or a height and a width. Two-dimensional data is stored row by row. */
export type GridShape = number | readonly [number, number];

export interface SubsampledOptions {
  /** The distinct positions that are measured, in the order of y; all of them by default. */
  readonly samples?: ArrayLike<number>;
  /** Samples the inverse transform: x is then a spectrum, and y holds samples of its signal. */
  readonly inverse?: boolean;
}

export interface SubsampledDct extends RealOperator {
  forward(x: ArrayLike<number>): Float64Array;
  adjoint(y: ArrayLike<number>): Float64Array;
}

export interface SubsampledFft extends ComplexOperator {
  forward(x: ComplexVector): ComplexVector;
  adjoint(y: ComplexVector): ComplexVector;
}

const MOST_POSITIONS = 2 ** 26;

/** Chosen rows of the orthonormal DCT-II, in one or two dimensions. */
export function subsampledDct(shape: GridShape, options: SubsampledOptions = {}): SubsampledDct {
  const { forward, adjoint, ...sizes } = subsample(shape, options, cosine, "subsampledDct");
  return { ...sizes, forward: (x) => forward([x])[0], adjoint: (y) => adjoint([y])[0] };
}

/** Chosen rows of the unitary discrete Fourier transform, in one or two dimensions. */
export function subsampledFft(shape: GridShape, options: SubsampledOptions = {}): SubsampledFft {
  const { forward, adjoint, ...sizes } = subsample(shape, options, fourier, "subsampledFft");
  const paired = ([re, im]: Float64Array[]): ComplexVector => ({ re, im });
  return {
    ...sizes,
    complex: true,
    forward: ({ re, im }) => paired(forward([re, im])),
    adjoint: ({ re, im }) => paired(adjoint([re, im])),
  };
}

/** A map between vectors, each given as its real part alone or as both parts. */
type PartsMap = (parts: readonly ArrayLike<number>[]) => Float64Array[];
type Plan = (length: number, isInverse: boolean) => LineTransform;

function subsample(
  shape: GridShape,
  options: SubsampledOptions,
  plan: Plan,
  owner: string,
): Omit<RealOperator, "forward" | "adjoint"> & Record<"forward" | "adjoint", PartsMap> {
  expectOptions(options, owner, ["samples", "inverse"]);
  const [height, width] = (Array.isArray(shape) && shape.length === 2 ? shape : [1, shape]).map((side) =>
    expectCount(side, "Each side of the shape"),
  );
  const columns = expectNumber(height * width, "The number of positions", { max: MOST_POSITIONS });
  const samples = checkSamples(options.samples, columns);
  const isInverse = expectFlag(options.inverse ?? false, "inverse");
  const [there, back] = [isInverse, !isInverse].map((direction) =>
    overGrid(height, width, (length) => plan(length, direction)),
  );
  const expectLength = (part: ArrayLike<number>, length: number, name: string): void => {
    if (part?.length === undefined)
      throw new TypeError(`${name} must be an array for the DCT, and { re, im } for the FFT`);
    if (part.length !== length) throw new RangeError(`${name} must have ${length} values, but it has ${part.length}`);
  };
  return {
    rows: samples.length,
    columns,
    orthonormalRows: true,
    forward(parts) {
      for (const part of parts) expectLength(part, columns, "x");
      return there(parts).map((grid) => new Float64Array(samples.length).map((_, i) => grid[samples[i]]));
    },
    adjoint: (parts) =>
      back(
        parts.map((part) => {
          expectLength(part, samples.length, "y");
          const grid = new Float64Array(columns);
          for (let i = 0; i < samples.length; i++) grid[samples[i]] = part[i];
          return grid;
        }),
      ),
  };
}

function checkSamples(samples: ArrayLike<number> | undefined, size: number): Int32Array {
  if (samples === undefined) return new Int32Array(size).map((_, i) => i);
  if (!samples?.length) throw new TypeError("samples must be an array of at least one position");
  const seen = new Uint8Array(size);
  return Int32Array.from(samples, (position, i) => {
    expectNumber(position, `samples[${i}]`, { integer: true, min: 0, max: size - 1 });
    if (seen[position]++)
      throw new RangeError(`samples[${i}] repeats position ${position}; average repeated measurements first`);
    return position;
  });
}

/** Transforms every row, and then every column. */
function overGrid(height: number, width: number, plan: (length: number) => LineTransform): PartsMap {
  const axes = [
    { length: width, stride: 1, lines: height, gap: width },
    { length: height, stride: width, lines: width, gap: 1 },
  ].flatMap((axis) => (axis.length > 1 ? [{ ...axis, transform: plan(axis.length) }] : []));
  return (parts) => {
    const grids = parts.map((part) => new Float64Array(part));
    const count = grids.length;
    for (const { length, stride, lines, gap, transform } of axes) {
      const line = new Float64Array(count * length);
      for (let start = 0; start < lines * gap; start += gap) {
        for (let part = 0; part < count; part++) {
          for (let i = 0; i < length; i++) line[count * i + part] = grids[part][start + i * stride];
        }
        transform(line);
        for (let part = 0; part < count; part++) {
          for (let i = 0; i < length; i++) grids[part][start + i * stride] = line[count * i + part];
        }
      }
    }
    return grids;
  };
}
