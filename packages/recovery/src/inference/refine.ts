// AᵀA cannot resolve terms that are far smaller than y, such as the detail beside a huge offset. So when a fit
// leaves almost nothing, what it leaves is solved for in its own units.
import { type Matrix, row, stackRows } from "@sparsetune/linalg";
import { addTimes, rootMeanSquare, scaleColumns, times } from "../vectors";
import type { Inference } from "./infer";
import type { View } from "./views";

/** A fit with less noise than this may have taken small terms for it. */
const FINE_NOISE = 1e-9;
/** A residual smaller than this is the first fit's own rounding, or that of data in float32. */
const ROUNDING = { double: 1e-11, single: 3e-7 };

export function refine(
  first: Inference,
  { map, units }: View,
  y: Matrix,
  isSingle: boolean,
  solve: (rest: Matrix) => Inference,
): Inference {
  if (first.noise > FINE_NOISE) return first;
  const x = {
    rows: y.rows,
    columns: map.columns,
    data: scaleColumns(
      first.mean,
      units.map((unit) => 1 / unit),
    ),
  };
  const rest = stackRows(
    Array.from({ length: y.rows }, (_, l) => addTimes(row(y, l).slice(), -1, map.forward(row(x, l)))),
  );
  const size = rootMeanSquare(rest.data);
  if (size < ROUNDING[isSingle ? "single" : "double"]) return first;
  const second = solve({ ...y, data: times(rest.data, 1 / size) });

  const mean = addTimes(first.mean.slice(), size, second.mean);
  const noise = second.noise * size * size;
  // The first fit's variances are in proportion to the noise that it assumed.
  const share = noise / first.noise;
  const weighted = ({ parts }: Inference, factor: number): Inference["parts"] =>
    parts.map((part) => ({ ...part, mean, weight: factor * part.weight }));
  return {
    ...first,
    mean,
    noise,
    variance: first.variance.map((variance, j) => Math.max(share * variance, size * size * second.variance[j])),
    support: [...new Set([...first.support, ...second.support])].sort((i, j) => i - j),
    parts: [...weighted(first, share), ...weighted(second, size * size)],
    iterations: first.iterations + second.iterations,
  };
}
