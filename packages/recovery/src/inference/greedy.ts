import { copyOf, fresh, subtractAll } from "../vectors";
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
  const correlations = copyOf(projected.data);
  const unexplained = copyOf(energies);
  const scores = fresh(size);
  const picked: number[] = [];
  let residual = count;
  for (;;) {
    const depth = basis.length;
    yield { picked: [...picked], residual, power: () => meanSquareOfSolution(steps.slice(0, depth)) };
    if (residual <= NOISE_FLOOR * count) return;
    const best = scoreColumns(correlations, unexplained, energies, rule === "gain" ? unexplained : energies, scores);
    if (scores[best] === 0) return;
    if (dictionary.batch > 1 && !dictionary.hasGramRow(best)) {
      // The next picks are mostly among the runners-up.
      const missing = [...scores.keys()].filter((j) => !dictionary.hasGramRow(j));
      dictionary.gramRows(
        dictionary.columnsOf(missing.sort((a, b) => scores[b] - scores[a]).slice(0, dictionary.batch)),
      );
    }

    picked.push(best);
    const gain = rule === "gain" ? scores[best] : (scores[best] * energies[best]) / unexplained[best];
    residual = Math.max(residual - gain, NOISE_FLOOR * count);
    for (const column of dictionary.columnsOf([best])) {
      const direction = copyOf(dictionary.gramRows([column])[0]);
      subtractAll(direction, basis, (k) => basis[k][column]);
      steps.push({ column, direction, along: deflate(direction, column, unexplained, correlations) });
      basis.push(direction);
    }
  }
}

/** Scores each column by its squared correlation with the residual over its entry of `lengths`, and returns the best. */
function scoreColumns(
  correlations: Float64Array,
  unexplained: Float64Array,
  energies: Float64Array,
  lengths: Float64Array,
  scores: Float64Array,
): number {
  const size = scores.length;
  let [best, highest] = [0, 0];
  for (let j = 0; j < size; j++) {
    let power = 0;
    for (let at = j; at < correlations.length; at += size) power += correlations[at] * correlations[at];
    const score = unexplained[j] > DEPENDENT * energies[j] ? power / lengths[j] : 0;
    scores[j] = score;
    if (score > highest) {
      best = j;
      highest = score;
    }
  }
  return best;
}

/** Brings a new direction to length 1, takes it out of the columns and of y, and returns y's components along it. */
function deflate(
  direction: Float64Array,
  column: number,
  unexplained: Float64Array,
  correlations: Float64Array,
): number[] {
  const n = direction.length;
  const shrink = 1 / Math.sqrt(unexplained[column]);
  for (let j = 0; j < n; j++) {
    direction[j] *= shrink;
    unexplained[j] -= direction[j] * direction[j];
  }
  const along: number[] = [];
  for (let start = 0; start < correlations.length; start += n) {
    const component = correlations[start + column] * shrink;
    for (let j = 0; j < n; j++) correlations[start + j] -= component * direction[j];
    along.push(component);
  }
  return along;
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
  const x = fresh(steps.length);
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
