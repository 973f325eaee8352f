// The demo of the Gaussian-process source: its function, its three first points and its method.
import { Optimizer, real, textbookMethod } from "@sparsetune/bayesopt";
import { sineWaves } from "@sparsetune/bench-bayesopt";
import { range } from "d3-array";
import type { TopLevelSpec } from "vega-lite";
import type { Figure, Row } from "../figure";
import { COLOURS } from "../output/curve-chart";

const STEPS = 50;
const GRID = range(301).map((i) => (2 * Math.PI * i) / 300);
const [RED, BLUE, GREEN] = COLOURS;

function frame(step: number, curve: readonly Row[], seen: readonly Row[], next: number): TopLevelSpec {
  const x = { field: "x", type: "quantitative", scale: { domain: [0, 2 * Math.PI] as number[], nice: false } } as const;
  const y = (field: string) =>
    ({ field, type: "quantitative", title: "f(x)", scale: { domain: [-3, 3] as number[] } }) as const;
  const asked = { data: { values: [{ x: next }] }, mark: { type: "rule", color: RED }, encoding: { x } } as const;
  const improvement = {
    field: "improvement",
    type: "quantitative",
    title: "Expected improvement",
    axis: { format: ".0e", minExtent: 45, maxExtent: 45 },
  } as const;
  return {
    data: { values: curve },
    vconcat: [
      {
        title: `Step ${step} of ${STEPS}`,
        width: 640,
        height: 280,
        layer: [
          {
            mark: { type: "area", color: BLUE, opacity: 0.2, clip: true },
            encoding: { x, y: y("low"), y2: { field: "high" } },
          },
          {
            mark: { type: "line", color: "black", strokeDash: [4, 3], strokeWidth: 1 },
            encoding: { x, y: y("truth") },
          },
          { mark: { type: "line", color: BLUE, clip: true }, encoding: { x, y: y("mean") } },
          {
            data: { values: seen },
            mark: { type: "point", filled: true, color: "black" },
            encoding: { x, y: y("value") },
          },
          asked,
        ],
      },
      {
        width: 640,
        height: 130,
        layer: [{ mark: { type: "area", color: GREEN }, encoding: { x, y: improvement } }, asked],
      },
    ],
  };
}

const figure: Figure = {
  title: "Bayesian optimization of sin 3x + 0.5 sin 7x + 0.3 sin 15x",
  onCpu: "the Gaussian process",
  async draw() {
    const rows = [1, 3, 5].map((x) => ({ step: 0, x, value: sineWaves(x) }));
    const trials = rows.map(({ x, value }) => ({ params: { x }, value }));
    const optimizer = new Optimizer(
      { x: real(0, 2 * Math.PI) },
      { ...textbookMethod, direction: "maximize", seed: 1, initial: 3, trials },
    );
    const frames = range(1, STEPS + 1).map((step) => {
      const model = optimizer.model();
      const curve = GRID.map((x) => {
        const { value: mean, low, high } = model.predict({ x });
        return { x, truth: sineWaves(x), mean, low, high, improvement: model.expectedImprovement({ x }) };
      });
      const trial = optimizer.ask();
      const { x } = trial.params;
      const chart = frame(step, curve, [...rows], x);
      optimizer.tell(trial, sineWaves(x));
      rows.push({ step, x, value: sineWaves(x) });
      return chart;
    });
    const notes = [
      "Dashed: the function. Blue: the posterior mean and its 95% band. Red: the next point.",
      `The textbook method, with one RBF length scale. Its best value is ${optimizer.best?.value.toFixed(4)}, and the maximum is 1.8.`,
    ];
    return { rows, frames, chart: frames[STEPS - 1], notes };
  },
};

export default figure;
