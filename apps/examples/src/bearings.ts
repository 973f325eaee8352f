// Finds the bearings of three sources from 40 snapshots of a line of 12 sensors, half a wavelength apart.
import { randomStream } from "@sparsetune/linalg";
import { prepare } from "@sparsetune/recovery";
import { add, type Complex, complex, multiply } from "mathjs";

const SOURCES = [-31, 8, 14];
const sensors = Array.from({ length: 12 }, (_, index) => index);
const grid = Array.from({ length: 181 }, (_, index) => index - 90);

/** What a sensor receives from a unit source at this bearing. */
const response = (sensor: number, degrees: number): Complex =>
  complex({ r: 1, phi: Math.PI * sensor * Math.sin((degrees * Math.PI) / 180) });

const { normal } = randomStream(1);
const draw = (size: number): Complex => complex(size * normal(), size * normal());
const snapshots = Array.from({ length: 40 }, () => {
  const amplitudes = SOURCES.map(() => draw(1));
  const received = (sensor: number): Complex =>
    SOURCES.reduce(
      (sum, degrees, k) => add(sum, multiply(amplitudes[k], response(sensor, degrees)) as Complex),
      draw(0.3),
    );
  return sensors.map(received);
});

// The amplitudes change from one snapshot to the next, but the bearings stay: one support for all of them.
const a = sensors.map((sensor) => grid.map((degrees) => response(sensor, degrees)));
const { x, support } = prepare(a).recoverJoint(snapshots);

console.log(`True bearings: ${SOURCES.join("°, ")}°, each of power 2`);
for (const j of support) {
  const power = x.reduce((sum, { re, im }) => sum + re[j] ** 2 + im[j] ** 2, 0) / x.length;
  console.log(`Found ${grid[j]}°, of power ${power.toFixed(2)}`);
}
