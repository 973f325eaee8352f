import { max, quantile } from "d3-array";
import { Chart } from "../chart";
import type { Study } from "./study";

/** An axis any taller would overflow. */
const TALLEST = 1e300;

const spanOf = ({ truth }: Study): [number, number] => [truth[0][0], truth[truth.length - 1][0]];

export function drawPosterior(svg: SVGSVGElement, study: Study): void {
  const { truth, beliefs, trials, next } = study;
  const chart = new Chart(svg, { title: "f(x)", x: spanOf(study), y: heightsOf(study) });
  chart.band(
    "mean",
    beliefs.map(({ x, low, high }) => [x, low, high]),
  );
  chart.line("truth", truth);
  chart.line(
    "mean",
    beliefs.map(({ x, mean }) => [x, mean]),
  );
  chart.rule("next", next);
  for (const { params, value } of trials) {
    if (value === undefined) chart.cross("failed", params.x);
    else chart.dot("trial", [params.x, value]);
  }
}

export function drawImprovement(svg: SVGSVGElement, study: Study): void {
  const peak = max(study.beliefs, ({ improvement }) => improvement) || 1;
  const shares = study.beliefs.map(({ x, improvement }) => [x, improvement / peak] as const);
  const title = "Expected improvement, relative to its peak";
  const chart = new Chart(svg, { title, xTitle: "x", x: spanOf(study), y: [0, 1.05], yTicks: 2 });
  chart.band(
    "improvement",
    shares.map(([x, share]) => [x, 0, share]),
  );
  chart.line("improvement", shares);
  chart.rule("next", study.next);
}

/** Nearly all of the formula, with room for the band. A pole is left to run off the chart. */
function heightsOf({ truth }: Study): [number, number] {
  const values = truth.flatMap(([, value]) =>
    Number.isFinite(value) ? Math.max(-TALLEST, Math.min(TALLEST, value)) : [],
  );
  const [low, high] = [0.02, 0.98].map((share) => quantile(values, share) as number);
  const room = 0.3 * (high - low || Math.abs(high) || 1);
  return [low - room, high + room];
}
