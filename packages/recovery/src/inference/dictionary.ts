import type { LinearMap } from "@sparsetune/compute";
import { type Matrix, product, row, stackRows, zeros } from "@sparsetune/linalg";
import { addTimes, columnSquares, sumOfSquares, unitVector } from "../vectors";

/** Up to this many columns, AᵀA costs less as a whole than row by row. */
const WHOLE_GRAM_COLUMNS = 128;
/** A matrix this small stays in the cache, so rows of AᵀA cost no less together than one by one. */
const CACHED_VALUES = 2 ** 16;
/** The most values of AᵀA that are kept from one signal to the next. */
const KEPT_VALUES = 2 ** 24;

/** A real matrix, and the rows of AᵀA that have been needed so far. */
export abstract class Dictionary {
  /** N */
  readonly size: number;
  readonly #gram = new Map<number, Float64Array>();

  /**
   * @param energies The squared length of each column.
   * @param parts 2 if the matrix is [Re, −Im; Im, Re], whose columns j and N + j belong to one complex coefficient.
   */
  constructor(
    readonly rows: number,
    readonly energies: Float64Array,
    readonly parts: number,
  ) {
    this.size = energies.length / parts;
  }

  /** How many rows of AᵀA cost little more than one. */
  abstract readonly batch: number;
  /** Whether all of AᵀA can be had without a product for each row. */
  abstract readonly isCheap: boolean;
  /** Aᵀ y, for each row of y. */
  abstract project(y: Matrix): Matrix;
  protected abstract findGramRows(chosen: readonly number[]): Float64Array[];

  /** The matrix's columns for these coefficients. */
  columnsOf(coefficients: readonly number[]): number[] {
    return this.parts === 1 ? [...coefficients] : [...coefficients, ...coefficients.map((j) => this.size + j)];
  }

  hasGramRow(column: number): boolean {
    return this.#gram.has(column);
  }

  gramRows(chosen: readonly number[]): Float64Array[] {
    if (!chosen.every((j) => this.#gram.has(j))) {
      const missing = chosen.filter((j) => !this.#gram.has(j));
      if (this.#gram.size * this.energies.length > KEPT_VALUES) {
        const wanted = new Set(chosen);
        for (const j of this.#gram.keys()) if (!wanted.has(j)) this.#gram.delete(j);
      }
      for (const [k, found] of this.findGramRows(missing).entries()) this.#gram.set(missing[k], found);
    }
    return chosen.map((j) => this.#gram.get(j) as Float64Array);
  }
}

export class DenseDictionary extends Dictionary {
  readonly batch: number;
  readonly isCheap = true;

  constructor(
    readonly matrix: Matrix,
    parts: number,
  ) {
    super(matrix.rows, columnSquares(matrix.data, matrix.columns), parts);
    this.batch = matrix.data.length <= CACHED_VALUES ? 1 : 32;
    if (matrix.columns <= WHOLE_GRAM_COLUMNS) this.gramRows([...this.energies.keys()]);
  }

  project(y: Matrix): Matrix {
    return product(y, this.matrix);
  }

  gather(chosen: readonly number[]): Matrix {
    const { rows, columns, data } = this.matrix;
    if (chosen.length === columns && chosen.every((j, k) => j === k)) return this.matrix;
    const result = zeros(rows, chosen.length);
    for (let i = 0, at = 0; i < rows; i++)
      for (let k = 0; k < chosen.length; k++) result.data[at++] = data[i * columns + chosen[k]];
    return result;
  }

  protected findGramRows(chosen: readonly number[]): Float64Array[] {
    const found = product(this.gather(chosen), this.matrix, { transposeA: true });
    return chosen.map((_, k) => row(found, k));
  }
}

/** It never holds its matrix, but takes min(M, N) products to measure the columns. */
export class OperatorDictionary extends Dictionary {
  readonly batch = 1;
  readonly isCheap: boolean = false;

  constructor(
    readonly map: LinearMap,
    parts: number,
    energies = columnEnergies(map),
  ) {
    super(map.rows, energies, parts);
  }

  project(y: Matrix): Matrix {
    return stackRows(Array.from({ length: y.rows }, (_, l) => this.map.adjoint(row(y, l))));
  }

  protected findGramRows(chosen: readonly number[]): Float64Array[] {
    return chosen.map((j) => this.map.adjoint(this.map.forward(unitVector(this.map.columns, j))));
  }
}

/** For a real matrix whose AᵀA is known already, as is Aᵀ y for one y. */
export class GramDictionary extends OperatorDictionary {
  override readonly isCheap = true;

  constructor(
    map: LinearMap,
    private readonly gram: Matrix,
    private readonly known: { readonly y: Matrix; readonly projected: Matrix },
  ) {
    super(
      map,
      1,
      new Float64Array(gram.rows).map((_, j) => row(gram, j)[j]),
    );
  }

  override project(y: Matrix): Matrix {
    return y === this.known.y ? this.known.projected : super.project(y);
  }

  protected override findGramRows(chosen: readonly number[]): Float64Array[] {
    return chosen.map((j) => row(this.gram, j));
  }
}

function columnEnergies({ rows, columns, forward, adjoint }: LinearMap): Float64Array {
  const energies = new Float64Array(columns);
  if (columns <= rows) return energies.map((_, j) => sumOfSquares(forward(unitVector(columns, j))));
  for (let i = 0; i < rows; i++) addTimes(energies, 1, columnSquares(adjoint(unitVector(rows, i)), columns));
  return energies;
}
