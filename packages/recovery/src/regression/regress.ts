import { type MatrixLike, toMatrix, toVector, type VectorLike, zeros } from "@sparsetune/linalg";
import { type Covariance, covarianceOf, NO_COVARIANCE } from "../inference/covariance";
import { DenseDictionary } from "../inference/dictionary";
import { infer, silence } from "../inference/infer";
import type { Verdict } from "../inference/verdict";
import { dictionaryView } from "../inference/views";
import { expectDenseToFit } from "../input/system";
import { givenNoiseOf, type RecoverOptions } from "../recover";
import { describeInference } from "../recovery";
import { dot, times } from "../vectors";
import { createModel, type Model } from "./model";
import { standardize } from "./standardize";
import { readModel } from "./storage";

/** Linear regression with an intercept, which learns which columns matter. Each row of X is an observation. */
export function regress(features: MatrixLike, target: VectorLike, options: RecoverOptions = {}): Model {
  const givenNoise = givenNoiseOf(options, "regress");
  expectDenseToFit(features, "X");
  const [x, y] = [toMatrix(features, "X"), toVector(target, "y")];
  const { rows, columns } = x;
  if (y.length !== rows)
    throw new RangeError(`y must have ${rows} values, one for each row of X, but it has ${y.length}`);
  if (rows < 2) throw new RangeError("X must have at least 2 rows, since the intercept takes up one");

  const { matrix, centres, lengths } = standardize(x);
  const measured = standardize({ rows, columns: 1, data: y });
  const unit = measured.lengths[0] / Math.sqrt(rows - 1);
  const dictionary = new DenseDictionary(matrix, 1);
  const scaled = { rows: 1, columns: rows - 1, data: times(measured.matrix.data, Math.sqrt(rows - 1)) };
  const view = dictionaryView(dictionary, new Float64Array(columns).fill(1));
  const inference = unit > 0 ? infer([view], scaled, givenNoise && givenNoise / unit / unit) : silence(columns, 1);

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
  const covariance = scaleCovariance(winningCovariance(dictionary, inference), unit);
  return createModel(summary, { rows, freedom, level, centres, lengths, covariance });
}

/** Takes what `model.toJSON()` gave, or its JSON text. */
export function loadModel(saved: unknown): Model {
  return createModel(...readModel(saved));
}

function winningCovariance(dictionary: DenseDictionary, { winner, variance }: Verdict): Covariance {
  if (!winner) return NO_COVARIANCE;
  if (!winner.likelihood.isPooled) return covarianceOf(dictionary, winner.fit);
  // Message passing knows no correlations.
  return { columns: [...variance.keys()], diagonal: variance, factor: zeros(0, variance.length) };
}

function scaleCovariance({ columns, factor, diagonal }: Covariance, unit: number): Covariance {
  return {
    columns,
    factor: { ...factor, data: times(factor.data, unit) },
    diagonal: diagonal && times(diagonal, unit * unit),
  };
}
