import { row } from "@sparsetune/linalg";
import { type Inference, infer, silence } from "./inference/infer";
import type { PriorName } from "./inference/priors";
import { denseViews, freeView, type View } from "./inference/views";
import { channelsOf, type Layout, type Signals, toCoefficients } from "./input/signals";
import { type System, toDense } from "./input/system";
import { rootMeanSquare, times } from "./vectors";

/** "exact" keeps the whole posterior covariance, and "message-passing" one variance for all coefficients. */
export type Method = "exact" | "message-passing";

export interface Recovery<X = Float64Array> {
  /** The posterior mean. */
  readonly x: X;
  /** Each coefficient's posterior standard deviation. For complex data it is the root of E|error|². */
  readonly std: Float64Array;
  /** The indices of the coefficients that the data show to be non-zero, in rising order. */
  readonly support: number[];
  /** The given noise variance, or else its estimate. */
  readonly noiseVariance: number;
  readonly method: Method;
  /** The kind of signal that explains y best. */
  readonly prior: PriorName;
  /** Whether `std` rests on message passing, which takes A to be like a random matrix. */
  readonly approximate: boolean;
  /** At "iteration-limit", the result is that of the iteration that came closest to converging. */
  readonly status: "converged" | "iteration-limit";
  /** The iterations of all the fits that were compared. */
  readonly iterations: number;
}

/** Up to this many values, an operator is written out. Orthonormal rows make message passing pay sooner. */
const MOST_WRITTEN = { any: 2 ** 22, orthonormal: 2 ** 18 };

/** A with the work done that does not depend on y. */
export interface Recoverer {
  /** Dense wherever the exact method can be used. */
  readonly system: System;
  recoverEach<X>(signals: Signals): Recovery<X>[];
}

export function createRecoverer(given: System, noiseVariance: number | undefined): Recoverer {
  const system = isWorthWriting(given) ? toDense(given, "recover") : given;
  const views: View[] = "matrix" in system ? denseViews(system) : [freeView(system)];
  const length = system.rows * system.parts;

  function recover<X>(y: Float64Array, layout: Layout): Recovery<X> {
    const parts = layout.isComplex ? 2 : 1;
    const unit = rootMeanSquare(y);
    const scaled = { rows: y.length / length, columns: length, data: times(y, 1 / unit) };
    const inference =
      unit > 0
        ? infer(views, scaled, noiseVariance && noiseVariance / parts / unit / unit)
        : silence(system.columns, channelsOf(layout));
    return {
      x: toCoefficients(times(inference.mean, unit), layout),
      std: inference.variance.map((value) => unit * Math.sqrt(parts * value)),
      noiseVariance: noiseVariance ?? parts * inference.noise * unit * unit,
      ...describeInference(inference),
    };
  }
  const recoverEach = <X>(signals: Signals): Recovery<X>[] =>
    Array.from({ length: signals.values.rows }, (_, index) => recover(row(signals.values, index), signals));
  return { system, recoverEach };
}

function isWorthWriting(system: System): boolean {
  return (
    "map" in system &&
    system.map.rows * system.map.columns <= MOST_WRITTEN[system.isOrthonormal ? "orthonormal" : "any"]
  );
}

/** The part of a result that has no units. */
export function describeInference({
  support,
  prior,
  winner,
  iterations,
  isPooled,
}: Inference): Omit<Recovery, "x" | "std" | "noiseVariance"> {
  const status = winner && winner.fit.gap >= 1 ? "iteration-limit" : "converged";
  return { support, method: isPooled ? "message-passing" : "exact", prior, approximate: isPooled, status, iterations };
}
