// A run holds either many real problems, one per row, or one problem with several channels: its snapshots, or
// their real and imaginary parts. Then x has a row for each channel, and what they share has one row.
import type { Arithmetic } from "@sparsetune/compute";

/** The squares, averaged over the channels of each problem. `perProblem` is any value with one row for each problem. */
export function channelPower<T>({ mul, columnSum, shape }: Arithmetic<T>, a: T, perProblem: T): T {
  const channels = shape(a).rows / shape(perProblem).rows;
  return channels === 1 ? mul(a, a) : mul(columnSum(mul(a, a)), 1 / channels);
}
