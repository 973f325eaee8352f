import { multiplyVector, randomStream, tabulate, toArrays } from "@sparsetune/linalg";
import { decibels, prepare, subsampledDct } from "@sparsetune/recovery";
import { mean, range, sum } from "d3-array";
import { readTable } from "./files";

const [WINDOW, MEASUREMENTS] = [512, 256];

/** The error of all windows from random ±1 measurements in a DCT basis, against their mean-removed energy. */
export function compressEcg(folder: string, seed: number, unit: number): number {
  const millivolts = readTable(folder, "ecg").rows.map(([count]) => (unit * (count - 1024)) / 200);
  const { uniform } = randomStream(seed);
  const sensing = tabulate(MEASUREMENTS, WINDOW, () => (uniform() < 0.5 ? -1 : 1));
  const dct = subsampledDct(WINDOW);
  const { recover } = prepare(toArrays(sensing).map(dct.forward));
  const windows = range(0, millivolts.length, WINDOW).map((start) => {
    const trace = millivolts.slice(start, start + WINDOW);
    const restored = dct.adjoint(recover(multiplyVector(sensing, trace)).x);
    const level = mean(trace) as number;
    return {
      error: sum(trace, (value, i) => (value - restored[i]) ** 2),
      energy: sum(trace, (value) => (value - level) ** 2),
    };
  });
  return decibels(sum(windows, ({ error }) => error) / sum(windows, ({ energy }) => energy));
}
