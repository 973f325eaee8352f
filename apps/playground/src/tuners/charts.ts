import { Chart } from "../chart";
import { ITERATIONS, METHOD_NAMES, METHODS, type MethodName } from "./methods";
import type { Frame } from "./race";

export function drawErrors(svg: SVGSVGElement, frames: readonly Frame[]): void {
  // The oracle is a bound, so the axis holds still while the curves fall.
  const floor = 5 * Math.floor(frames[0].methods.oracle.error / 5 - 0.4);
  const worst = Math.max(0, ...frames.flatMap(({ methods }) => METHOD_NAMES.map((name) => methods[name].error)));
  const chart = new Chart(svg, { title: "NMSE (dB)", xTitle: "Iteration", x: [1, ITERATIONS], y: [floor, worst + 1] });
  for (const name of METHOD_NAMES.toReversed())
    chart.line(
      name,
      frames.map(({ methods }, i) => [i + 1, methods[name].error]),
    );
}

export function drawSignal(svg: SVGSVGElement, { truth, methods }: Frame, name: MethodName): void {
  const reach = 1.2 * Math.max(...truth.map(Math.abs));
  const chart = new Chart(svg, {
    title: `One signal (○) and its estimate: ${METHODS[name]}`,
    xTitle: "Coefficient",
    x: [-1, truth.length],
    y: [-reach, reach],
  });
  const stems = [...methods[name].estimate].flatMap((value, j) => [0, value, Number.NaN].map((y) => [j, y] as const));
  chart.line(name, stems);
  for (const [j, value] of truth.entries()) if (value !== 0) chart.dot("ring", [j, value]);
}
