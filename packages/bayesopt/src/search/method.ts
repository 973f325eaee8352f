import { expectChoice, expectFlag, expectNumber } from "@sparsetune/linalg";
import { KERNELS, type KernelName } from "../gp/workspace";
import { ACQUISITIONS, type AcquisitionName } from "./acquisition";

/** How the objective is modelled and the next point chosen. */
export interface Method {
  /** "auto" takes whichever makes the values more probable. */
  readonly kernel: KernelName | "auto";
  readonly lengthScales: "separate" | "shared";
  /** The prior mean: the most likely constant, or 0. */
  readonly mean: "fitted" | "zero";
  readonly acquisition: AcquisitionName;
  /** An improvement counts from this many standard deviations of the noise beyond the best. */
  readonly margin: number;
  /** Priors on the hyperparameters. Without them the fit is plain maximum likelihood. */
  readonly priors: boolean;
  /** Fit a rising map of the values along with the kernel, and treat absurd values as failures. */
  readonly warp: boolean;
  /** Spend some trials in a trust region around the best point, with a model of its own. */
  readonly local: boolean;
  /** Spend some trials on looking for another basin, and most of them once the best point has settled. */
  readonly escape: boolean;
}

const DEFAULT_METHOD: Method = {
  kernel: "auto",
  lengthScales: "separate",
  mean: "fitted",
  acquisition: "log-ei",
  margin: 1,
  priors: true,
  warp: true,
  local: true,
  escape: true,
};

/** Bayesian optimization as it is usually taught. Spread it into the options. */
export const textbookMethod: Method = Object.freeze({
  kernel: "rbf",
  lengthScales: "shared",
  mean: "zero",
  acquisition: "ei",
  margin: 0,
  priors: false,
  warp: false,
  local: false,
  escape: false,
});

export const METHOD_OPTIONS: readonly string[] = Object.keys(DEFAULT_METHOD);

export function toMethod(options: Partial<Method>): Method {
  const given = (name: keyof Method): unknown => options[name] ?? DEFAULT_METHOD[name];
  const method: Method = {
    kernel: expectChoice(given("kernel"), "kernel", ["auto", ...KERNELS]),
    lengthScales: expectChoice(given("lengthScales"), "lengthScales", ["separate", "shared"]),
    mean: expectChoice(given("mean"), "mean", ["fitted", "zero"]),
    acquisition: expectChoice(given("acquisition"), "acquisition", Object.keys(ACQUISITIONS) as AcquisitionName[]),
    margin: expectNumber(given("margin"), "margin", { min: 0, max: 100 }),
    priors: expectFlag(given("priors"), "priors"),
    warp: expectFlag(given("warp"), "warp"),
    local: expectFlag(given("local"), "local"),
    escape: expectFlag(given("escape"), "escape"),
  };
  if (method.mean === "zero" && method.warp) {
    throw new RangeError('mean: "zero" needs warp: false, because a warp of the values does not keep their zero');
  }
  return method;
}
