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
  const correlations = projected.data.slice();
  const unexplained = energies.slice();
  const scores = new Float64Array(size);
  const picked: number[] = [];
  let residual = count;
  for (;;) {
    yield { picked: [...picked], residual };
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
      for (let start = 0; start < correlations.length; start += direction.length) {
        addTimes(
          correlations.subarray(start, start + direction.length),
          -correlations[start + column] / length,
          direction,
        );
      }
      basis.push(direction);
    }
  }
}

/** The selection with the shortest description of y: its residual, its choice of columns and their values. */
export function bestSelection(likelihood: ExactLikelihood, rule: "gain" | "correlation", most: number): Selection {
  const { size, channels, count } = likelihood;
  let best = { selection: { picked: [], residual: count } as Selection, cost: Infinity };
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
