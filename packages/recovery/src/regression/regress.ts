import { dot, type Matrix, type MatrixLike, toMatrix, toVector, type VectorLike } from "@sparsetune/linalg";
import { covariancesOf } from "../inference/covariance";
import { infer, silence } from "../inference/infer";
import { isSinglePrecision } from "../input/precision";
import { distinctRows, findRepeats, keepRows } from "../input/repeats";
import { expectDenseToFit } from "../input/system";
import { givenNoiseOf, type RecoverOptions } from "../recover";
import { describeInference } from "../recoverer";
import { times } from "../vectors";
import { createModel, type Model } from "./model";
import { standardize, standardView } from "./standardize";
import { readModel } from "./storage";

/** Linear regression with an intercept, which learns which columns matter. Each row of X is an observation. */
export function regress(features: MatrixLike, target: VectorLike, options: RecoverOptions = {}): Model {
  const givenNoise = givenNoiseOf(options, "regress");
  expectDenseToFit(features, "X", "Fit a sample of its rows, or fewer columns");
  const [x, y] = withoutCopies(toMatrix(features, "X"), toVector(target, "y"));
  const { rows, columns } = x;

  const measured = standardize({ rows, columns: 1, data: y });
  const unit = measured.lengths[0] / Math.sqrt(rows - 1);
  const scaled = { rows: 1, columns: rows - 1, data: times(measured.matrix.data, Math.sqrt(rows - 1)) };
  const { view, centres, lengths } = standardView(x, scaled);
  const known = { givenNoise: givenNoise && givenNoise / unit / unit, isSingle: [y, x.data].some(isSinglePrecision) };
  const inference = unit > 0 ? infer([view], scaled, known) : silence(columns, 1);

  const restore = (value: number, j: number): number => (lengths[j] > 0 ? (value * unit) / lengths[j] : 0);
  const coefficients = inference.mean.map(restore);
  const level = measured.centres[0];
  const { approximate: _, ...described } = describeInference(inference);
  const summary = {
    coefficients,
    intercept: level - dot(coefficients, centres),
    std: inference.variance.map(Math.sqrt).map(restore),
    noiseVariance: givenNoise ?? inference.noise * unit * unit,
    ...described,
  };
  const freedom = givenNoise === undefined ? (inference.winner?.fit.freedom ?? rows - 1) : Number.MAX_SAFE_INTEGER;
  return createModel(summary, {
    rows,
    freedom,
    level,
    centres,
    lengths,
    covariances: covariancesOf(view.dictionary, inference, unit),
  });
}

/** Takes what `model.toJSON()` gave, or its JSON text. */
export function loadModel(saved: unknown): Model {
  return createModel(...readModel(saved));
}

function withoutCopies(x: Matrix, y: Float64Array): [Matrix, Float64Array] {
  if (y.length !== x.rows)
    throw new RangeError(`y must have ${x.rows} values, one for each row of X, but it has ${y.length}`);
  if (x.rows < 2) throw new RangeError("X must have at least 2 rows, since the intercept takes up one");
  // With an intercept, a row of zeros is an observation like any other.
  const originals = findRepeats(x)?.map((first, _, all) => (first < 0 ? all.indexOf(first) : first));
  const kept = originals && distinctRows(originals, { rows: 1, columns: y.length, data: y }, x.columns);
  // Few distinct rows among many are groups, as with a single yes-or-no column.
  if (!kept || kept.length < 10) return [x, y];
  return [keepRows(x, kept), Float64Array.from(kept, (i) => y[i])];
}
