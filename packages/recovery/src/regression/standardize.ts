import type { LinearMap } from "@sparsetune/compute";
import { type Matrix, padded, tabulate, withScratch, zeros } from "@sparsetune/linalg";
import { DenseDictionary, GramDictionary } from "../inference/dictionary";
import { fitsWhole } from "../inference/exact";
import { dictionaryView, type View } from "../inference/views";
import { iterativeWhitener, matrixMap } from "../inference/whiteners";
import { once } from "../once";
import { columnSquares, scaleColumns } from "../vectors";
import { type Centred, centre } from "./centre";

interface Scales {
  readonly centres: Float64Array;
  /** The length of each centred column, or zero for a constant one. */
  readonly lengths: Float64Array;
}

/** The centred columns at length 1, in M − 1 rows. */
export function standardize(x: Matrix): Scales & { readonly matrix: Matrix } {
  return writeOut(centre(x));
}

function writeOut(centred: Centred): Scales & { readonly matrix: Matrix } {
  const { rows, columns } = centred;
  const matrix = zeros(rows, columns);
  withScratch({ multiplications: 0 }, (scratch) =>
    centred.eachBlock(scratch, columns, (block, first, count) =>
      matrix.data.set(scratch.view(block, count * columns), first * columns),
    ),
  );
  const { shrinks, ...scales } = scalesOf(centred, columnSquares(matrix.data, columns));
  scaleColumns(matrix.data, shrinks, matrix.data);
  return { ...scales, matrix };
}

/** The same, ready for a fit to `y`. A tall X is never copied, unless a fit without noise needs its residual. */
export function standardView(x: Matrix, y: Matrix): Scales & { readonly view: Required<View> } {
  const { columns } = x;
  const units = new Float64Array(columns).fill(1);
  if (y.columns <= 2 * columns || !fitsWhole(y.columns, columns)) {
    const { matrix, ...scales } = standardize(x);
    return { ...scales, view: dictionaryView(new DenseDictionary(matrix, 1), units) };
  }
  const centred = centre(x);
  const product = innerProducts(centred, y.data);
  const { shrinks, ...scales } = scalesOf(
    centred,
    units.map((_, j) => product(j, j)),
  );
  const written = once(() => matrixMap(writeOut(centred).matrix));
  const map: LinearMap = {
    rows: centred.rows,
    columns,
    forward: (values) => written().forward(values),
    adjoint: (values) => written().adjoint(values),
  };
  const gram = tabulate(columns, columns, (i, j) => product(i, j) * (shrinks[i] * shrinks[j]));
  const projected = tabulate(1, columns, (_, j) => product(j, columns) * shrinks[j]);
  const dictionary = new GramDictionary(map, gram, { y, projected });
  return { ...scales, view: { units, map, dictionary, whitener: once(() => iterativeWhitener(map, 1)) } };
}

function scalesOf({ centres, ranges }: Centred, energies: Float64Array): Scales & { readonly shrinks: Float64Array } {
  return {
    centres,
    lengths: energies.map((energy, j) => Math.sqrt(energy) * ranges[j]),
    shrinks: energies.map((energy) => (energy > 0 ? 1 / Math.sqrt(energy) : 0)),
  };
}

/** The products of the columns with each other, and with y as one column more. */
function innerProducts({ rows, columns, eachBlock }: Centred, y: Float64Array): (i: number, j: number) => number {
  const width = padded(columns + 1);
  const upper = withScratch({ multiplications: (rows * width * width) / 2 }, (scratch) => {
    const sums = scratch.allocateZeros(width * width);
    eachBlock(scratch, width, (block, first, count) => {
      const { values } = scratch;
      for (let i = 0, at = block / 8; i < count; i++, at += width) {
        values[at + columns] = y[first + i];
        for (let j = columns + 1; j < width; j++) values[at + j] = 0;
      }
      scratch.kernels.addUpperGram(width, count, 1, block, width, sums, width);
    });
    return scratch.take(sums, width * width);
  });
  return (i, j) => upper[Math.min(i, j) * width + Math.max(i, j)];
}
