export { type FitOptions, fitGaussianProcess } from "./gp/fit-gaussian-process";
export { type GaussianProcess, type GaussianProcessOptions, gaussianProcess } from "./gp/gaussian-process";
export type { KernelName } from "./gp/workspace";
export type { Differentiable, Minimum } from "./lbfgsb/descend";
export { type LbfgsbOptions, lbfgsb } from "./lbfgsb/lbfgsb";
export { expectedImprovement, logExpectedImprovement, lowerConfidenceBound } from "./search/acquisition";
export { type Method, textbookMethod } from "./search/method";
export type { SearchState } from "./search/state";
export {
  type ChoiceParameter,
  choice,
  type IntegerParameter,
  integer,
  type Parameter,
  type Params,
  type RangeOptions,
  type RealParameter,
  real,
  type Space,
  type Value,
} from "./space/parameters";
export type { Model, Prediction, SliceOptions } from "./study/model";
export { Optimizer, type OptimizerOptions, type SearchOptions } from "./study/optimizer";
export { maximize, minimize, type Objective, type Result, type RunOptions, type TrialContext } from "./study/run";
export type { CompleteTrial, EarlierTrial, FailedTrial, FinishedTrial, PendingTrial, Trial } from "./study/trial";
