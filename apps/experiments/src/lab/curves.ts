import type { Matrix } from "@sparsetune/linalg";
import { difference, inDecibels, interval, resampleMeans } from "./bootstrap";
import type { Lab } from "./lab";
import type { Trial } from "./measure";
import type { Method } from "./methods";

/** A method's NMSE at one place, and its gain over the reference method on the same signals, in decibels. */
export type CurvePoint = {
  readonly method: string;
  readonly nmse: number;
  readonly nmseLow: number;
  readonly nmseHigh: number;
  readonly gain: number;
  readonly gainLow: number;
  readonly gainHigh: number;
};

/** Each method's errors on the same signals. */
export async function errorsOf(
  lab: Lab,
  methods: ReadonlyMap<string, Method>,
  trial: Omit<Trial, "method">,
): Promise<Map<string, Matrix>> {
  return new Map(
    await Promise.all(
      [...methods].map(async ([name, method]) => [name, await lab.errors({ ...trial, method })] as const),
    ),
  );
}

/** For each column of the reference's errors, one point per method. A method with one column stays level. */
export function compare(errors: ReadonlyMap<string, Matrix>, reference: string): CurvePoint[][] {
  const levels = new Map([...errors].map(([method, values]) => [method, resampleMeans(values).map(inDecibels)]));
  return (levels.get(reference) ?? []).map((baseline, column) =>
    [...levels].map(([method, means]) => {
      const level = means[column] ?? means[0];
      const [nmse, gain] = [interval(level), interval(difference(baseline, level))];
      return {
        method,
        nmse: nmse.value,
        nmseLow: nmse.low,
        nmseHigh: nmse.high,
        gain: gain.value,
        gainLow: gain.low,
        gainHigh: gain.high,
      };
    }),
  );
}

/** What `compare` gives for a trace, as one row for each iteration and method. */
export function byIteration(points: readonly CurvePoint[][]): (CurvePoint & { readonly iteration: number })[] {
  return points.flatMap((methods, index) => methods.map((point) => ({ iteration: index + 1, ...point })));
}
