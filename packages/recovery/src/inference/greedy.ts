import { addTimes, columnSquares, subtractAll } from "../vectors";
import type { ExactLikelihood } from "./exact";
import { NOISE_FLOOR } from "./messages";

/** A column with less than this share of its energy outside the picked ones' span adds only rounding. */
const DEPENDENT = 1e-10;

export interface Selection {
  /** The coefficients in the order of picking. */
  readonly picked: readonly number[];
  /** The energy of y that least squares on them leaves. */
  readonly residual: number;
  /** The mean square of their least-squares coefficients. */
  power(): number;
}

/**
 * Picks one coefficient after another, and yields the empty set and each that follows. "gain" picks the one that
 * lowers the residual most. "correlation" picks the one most like the residual, as matching pursuit does.
 */
export function* selectForward(likelihood: ExactLikelihood, rule: "gain" | "correlation"): Generator<Selection, void> {
  const { dictionary, projected, size, count } = likelihood;
  const { energies } = dictionary;
  // Gram-Schmidt in terms of AᵀA: each basis vector is held as its products with all columns.
  const basis: Float64Array[] = [];
  const steps: Step[] = [];
  const correlations = projected.data.slice();
  const unexplained = energies.slice();
  const scores = new Float64Array(size);
  const picked: number[] = [];
  let residual = count;
  for (;;) {
    const depth = basis.length;
    yield { picked: [...picked], residual, power: () => meanSquareOfSolution(steps.slice(0, depth)) };
    if (residual <= NOISE_FLOOR * count) return;
    const powers = columnSquares(correlations, size);
    const lengths = rule === "gain" ? unexplained : energies;
    let best = 0;
    for (let j = 0; j < size; j++) {
      scores[j] = unexplained[j] > DEPENDENT * energies[j] ? powers[j] / lengths[j] : 0;
      if (scores[j] > scores[best]) best = j;
    }
    if (scores[best] === 0) return;
    if (dictionary.batch > 1 && !dictionary.hasGramRow(best)) {
      // The next picks are mostly among the runners-up.
      const missing = [...scores.keys()].filter((j) => !dictionary.hasGramRow(j));
      dictionary.gramRows(
        dictionary.columnsOf(missing.sort((a, b) => scores[b] - scores[a]).slice(0, dictionary.batch)),
      );
    }

    picked.push(best);
    residual = Math.max(residual - powers[best] / unexplained[best], NOISE_FLOOR * count);
    for (const column of dictionary.columnsOf([best])) {
      const direction = dictionary.gramRows([column])[0].slice();
      subtractAll(direction, basis, (k) => basis[k][column]);
      const length = Math.sqrt(unexplained[column]);
      for (let j = 0; j < direction.length; j++) {
        direction[j] /= length;
        unexplained[j] -= direction[j] * direction[j];
      }
      const along = Array.from(
        { length: projected.rows },
        (_, l) => correlations[l * direction.length + column] / length,
      );
      steps.push({ column, direction, along });
      for (let start = 0; start < correlations.length; start += direction.length) {
        addTimes(correlations.subarray(start, start + direction.length), -along[start / direction.length], direction);
      }
      basis.push(direction);
    }
  }
}

/** One vector of the basis, with each snapshot's component along it. */
interface Step {
  readonly column: number;
  readonly direction: Float64Array;
  readonly along: readonly number[];
}

/** The basis's products with the picked columns form a triangle, so back substitution solves for them. */
function meanSquareOfSolution(steps: readonly Step[]): number {
  const snapshots = steps[0].along.length;
  const x = new Float64Array(steps.length);
  let sum = 0;
  for (let l = 0; l < snapshots; l++) {
    for (let p = steps.length - 1; p >= 0; p--) {
      const { column, direction, along } = steps[p];
      let rest = along[l];
      for (let q = p + 1; q < steps.length; q++) rest -= direction[steps[q].column] * x[q];
      x[p] = rest / direction[column];
      sum += x[p] * x[p];
    }
  }
  return sum / snapshots / steps.length;
}

/** The selection with the shortest description of y: its residual, its choice of columns and their values. */
export function bestSelection(likelihood: ExactLikelihood, rule: "gain" | "correlation", most: number): Selection {
  const { size, channels, count } = likelihood;
  let best = { selection: { picked: [], residual: count, power: () => 0 } as Selection, cost: Infinity };
  let choiceCost = 0;
  for (const selection of selectForward(likelihood, rule)) {
    const k = selection.picked.length;
    let cost = 0.5 * count * Math.log(selection.residual);
    if (k > 0) {
      choiceCost += Math.max(1, Math.log((size - k + 1) / k));
      const snr = (count - selection.residual) / (k * channels) / noiseOf(likelihood, selection);
      cost += choiceCost + 0.5 * k * channels * Math.log1p(snr);
    }
    if (cost < best.cost) best = { selection, cost };
    // The cost can rise for a long while, and then collapse as the last true columns come in.
    if (k + 1 > most || k >= 1.5 * best.selection.picked.length + 24) break;
  }
  return best.selection;
}

export function noiseOf({ count, channels }: ExactLikelihood, { picked, residual }: Selection): number {
  return residual / Math.max(1, count - picked.length * channels);
}
