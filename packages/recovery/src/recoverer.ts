import { type Matrix, row, transpose } from "@sparsetune/linalg";
import { type Inference, infer, silence } from "./inference/infer";
import type { PriorName } from "./inference/priors";
import { denseViews, freeView, isStructured, type View } from "./inference/views";
import { isSinglePrecision } from "./input/precision";
import { distinctRows, findRepeats, keepRows } from "./input/repeats";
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
  /**
   * The indices of the coefficients that the data show to be non-zero, in rising order. Where columns are so alike that
   * none stands out alone, a few that explain y together stand for them.
   */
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
  /** A small operator is written out here. */
  readonly system: System;
  recoverEach<X>(signals: Signals): Recovery<X>[];
}

export function createRecoverer(given: System, noiseVariance: number | undefined): Recoverer {
  const system = isWorthWriting(given) ? toDense(given, "recover") : given;
  const length = system.rows * system.parts;
  const originals = "matrix" in system ? findRepeats(system.matrix) : undefined;
  const isSingle = "matrix" in system && isSinglePrecision(system.matrix.data);
  const viewsOf = (kept?: readonly number[]): View[] =>
    "matrix" in system
      ? denseViews(kept ? { ...system, matrix: keepRows(system.matrix, kept) } : system)
      : [freeView(system)];
  // Which of the repeated rows count depends on y.
  let latest: { kept?: string; views: View[] } | undefined = originals ? undefined : { views: viewsOf() };

  /** The problem without measurements that only repeat others. */
  function pose(y: Matrix): [View[], Matrix] {
    const kept = originals && distinctRows(originals, y, system.columns * system.parts, system.parts);
    if (!latest || latest.kept !== kept?.join()) latest = { kept: kept?.join(), views: viewsOf(kept) };
    return [latest.views, kept ? transpose(keepRows(transpose(y), kept)) : y];
  }

  function recover<X>(values: Float64Array, layout: Layout): Recovery<X> {
    const parts = layout.isComplex ? 2 : 1;
    const [views, y] = pose({ rows: values.length / length, columns: length, data: values });
    const unit = rootMeanSquare(y.data);
    const inference =
      unit > 0
        ? infer(
            views,
            { ...y, data: times(y.data, 1 / unit) },
            {
              givenNoise: noiseVariance && noiseVariance / parts / unit / unit,
              isSingle: isSingle || isSinglePrecision(values),
            },
          )
        : silence(system.columns, channelsOf(layout));
    return {
      x: toCoefficients(times(inference.mean, unit).slice(), layout),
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
  if (!("map" in system)) return false;
  const values = system.map.rows * system.map.columns;
  return (
    values <= MOST_WRITTEN.any &&
    (!system.isOrthonormal || values <= MOST_WRITTEN.orthonormal || isStructured(system.map))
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
