import { type Complex, decibels, prepare } from "@sparsetune/recovery";
import { range, sum } from "d3-array";
import { readTable } from "./files";

/** Metres east and north of the array's centre. */
const SENSORS = [
  [-66.6, -44.4],
  [-32.2, 77.7],
  [88.1, -22.2],
  [10.7, -11.1],
];
const [SAMPLE_RATE, FREQUENCY, SPEED] = [100, 1.5, 335];
const [START, END, SEGMENT] = [252, 317, 4].map((seconds) => seconds * SAMPLE_RATE);
const BEARINGS = range(-180, 180, 2);

const phasor = (seconds: number): Complex<number> => ({
  re: Math.cos(2 * Math.PI * FREQUENCY * seconds),
  im: Math.sin(2 * Math.PI * FREQUENCY * seconds),
});

/** The bearings in the support, strongest first, each with its power relative to the strongest. */
export function findBearings(folder: string): { bearing: number; decibels: number }[] {
  const { rows } = readTable(folder, "infrasound_brp");
  const snapshots = range(START, END - SEGMENT + 1, SEGMENT).map((start) =>
    SENSORS.map((_, sensor) => {
      const term = (t: number, part: "re" | "im"): number =>
        rows[start + t][sensor] * Math.sin((Math.PI * t) / SEGMENT) ** 2 * phasor(-t / SAMPLE_RATE)[part];
      return { re: sum(range(SEGMENT), (t) => term(t, "re")), im: sum(range(SEGMENT), (t) => term(t, "im")) };
    }),
  );
  const a = SENSORS.map(([east, north]) =>
    BEARINGS.map((degrees) =>
      phasor((east * Math.sin((degrees * Math.PI) / 180) + north * Math.cos((degrees * Math.PI) / 180)) / SPEED),
    ),
  );
  const { x, support } = prepare(a).recoverJoint(snapshots);
  const powers = support.map((j) => sum(x, ({ re, im }) => re[j] ** 2 + im[j] ** 2));
  const found = support.map((j, k) => ({ bearing: BEARINGS[j], decibels: decibels(powers[k] / Math.max(...powers)) }));
  return found.sort((one, other) => other.decibels - one.decibels);
}
