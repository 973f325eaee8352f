import type { Workspace } from "./workspace";

export interface Hyperparameters {
  readonly lengthScales: readonly number[];
  readonly noiseRatio: number;
  /** Left out, it takes its most likely value. So does the mean. */
  readonly signalVariance?: number;
  readonly mean?: number;
}

export interface Evidence extends Required<Hyperparameters> {
  readonly logLikelihood: number;
  /** (y − m)ᵀ α / σ² */
  readonly misfit: number;
}

/** Keeps the likelihood of constant values finite. */
const SMALLEST_VARIANCE = 1e-200;

/** Conditions the workspace on the values. Gives undefined where R is not positive definite. */
export function condition(workspace: Workspace, y: readonly number[], given: Hyperparameters): Evidence | undefined {
  const { kernels, values } = workspace.enter();
  const { at } = workspace;
  const { lengthScales, noiseRatio } = given;
  const n = y.length;
  for (let k = 0; k < lengthScales.length; k++) values[at.weights + k] = 1 / (lengthScales[k] * lengthScales[k]);
  for (let i = 0; i < n; i++) values[at.targets + i] = y[i];
  const logDeterminant = kernels.factorize(noiseRatio);
  if (Number.isNaN(logDeterminant)) return undefined;
  kernels.solve(given.mean ?? Number.NaN);
  const signalVariance = given.signalVariance ?? Math.max(values[at.output + 1] / n, SMALLEST_VARIANCE);
  const misfit = values[at.output + 1] / signalVariance;
  const logLikelihood = -0.5 * (misfit + logDeterminant + n * Math.log(2 * Math.PI * signalVariance));
  return { lengthScales, noiseRatio, signalVariance, mean: values[at.output], logLikelihood, misfit };
}

/** Derivatives of the log likelihood. One at a most likely σ² or m needs no correction, since theirs are zero. */
export interface LikelihoodGradient {
  readonly byLogLengthScales: readonly number[];
  readonly byLogNoiseRatio: number;
  /** At a fixed noise ratio. */
  readonly byLogSignalVariance: number;
  readonly byValues: readonly number[];
}

/** It must follow `condition` at once, because a workspace that makes way keeps only what predictions need. */
export function differentiate(workspace: Workspace, evidence: Evidence): LikelihoodGradient {
  const { kernels, values } = workspace.enter();
  const { at, inputs } = workspace;
  const byNoiseRatio = kernels.differentiate(evidence.signalVariance);
  return {
    byLogLengthScales: evidence.lengthScales.map((_, k) => values[at.output + 2 + k]),
    byLogNoiseRatio: byNoiseRatio * evidence.noiseRatio,
    byLogSignalVariance: (evidence.misfit - inputs.points.length) / 2,
    byValues: inputs.points.map((_, i) => -values[at.alpha + i] / evidence.signalVariance),
  };
}
