import { type Matrix, row } from "@sparsetune/linalg";
import { axisName, COLOURS, namedAxis, type Plot } from "../output/plot";
import { shorten } from "../terminal/text";
import { spreadOf } from "./explained";
import { type Fit, REACH, summarize } from "./result";

const MOST = { columns: 30, points: 1000 };

/** Each kept column's effect, and the fit against the observations. */
export function plotRegression(fit: Fit, x: Matrix, y: Float64Array): Plot {
  const { coefficients, std, support } = fit.model;
  // Columns have their own units, so coefficients compare only when each is multiplied by its column's spread.
  const effects = support
    .map((j) => ({ j, spread: spreadOf(y.map((_, i) => x.data[i * x.columns + j])) }))
    .map(({ j, spread }) => ({ j, effect: coefficients[j] * spread, reach: REACH * std[j] * spread }))
    .sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect))
    .slice(0, MOST.columns)
    .map(({ j, effect, reach }, place) => ({
      name: axisName(fit.columns[j], place),
      effect,
      low: effect - reach,
      high: effect + reach,
    }));

  const count = Math.min(x.rows, MOST.points);
  const shown = Array.from({ length: count }, (_, k) => Math.floor((k * x.rows) / count));
  const { mean } = fit.model.predict(shown.map((i) => row(x, i)));
  const points = shown.map((i, k) => ({ observed: y[i], fitted: mean[k] }));

  const effect = {
    field: "effect",
    type: "quantitative",
    title: "Effect of one standard deviation, with its 95% interval",
  } as const;
  const observed = { field: "observed", type: "quantitative", scale: { zero: false }, title: "Observed" } as const;
  const notes = [
    ...summarize(fit),
    ...(support.length > MOST.columns ? [`The ${MOST.columns} largest effects are shown.`] : []),
    ...(x.rows > count ? [`An even sample of ${count} rows is shown.`] : []),
  ];
  return {
    title: `Regression of ${shorten(fit.target, 60)}`,
    notes,
    chart: {
      hconcat: [
        {
          width: 380,
          height: Math.max(300, 16 * effects.length),
          data: { values: effects },
          encoding: { y: namedAxis("name") },
          layer: [
            {
              mark: { type: "rule", color: COLOURS.main },
              encoding: { x: { ...effect, field: "low" }, x2: { field: "high" } },
            },
            { mark: { type: "circle", color: COLOURS.main, size: 60, opacity: 1 }, encoding: { x: effect } },
          ],
        },
        {
          width: 300,
          height: 300,
          data: { values: points },
          encoding: { x: observed },
          layer: [
            {
              mark: { type: "line", color: COLOURS.faint, strokeWidth: 1 },
              encoding: { y: { ...observed, title: "Fitted" } },
            },
            {
              mark: { type: "circle", color: COLOURS.main, opacity: 0.5 },
              encoding: { y: { ...observed, field: "fitted", title: "Fitted" } },
            },
          ],
        },
      ],
    },
  };
}
