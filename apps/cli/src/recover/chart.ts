import type { TopLevelSpec } from "vega-lite";
import type { NumericArray } from "../files/array";
import { COLOURS, type Plot } from "../output/plot";
import { type Result, sizeAt, summarize } from "./result";

const WIDTH = 720;
/** More marks than these could not be told apart, so each then shows the largest of its neighbours. */
const MOST = { stems: 1440, columns: 180, rows: 100 };

export function plotRecovery(result: Result): Plot {
  if (result.estimates.length > 1)
    return { chart: heatMap(result.x), title: "Recovered signals", notes: summarize(result) };
  const key = [
    result.estimates[0].std ? "Blue: the support, with bars of two standard deviations." : "",
    result.truth ? "Rings: the truth." : "",
  ];
  return { chart: stems(result), title: "Recovered signal", notes: [...summarize(result), key.join(" ").trim()] };
}

function stems({ estimates: [{ std, support }], x, truth }: Result): TopLevelSpec {
  const { columns } = x.re;
  const height = (array: NumericArray, j: number): number => (x.im ? sizeAt(array, j) : array.re.data[j]);
  const peaks = (array: NumericArray): number[] =>
    groups(columns, MOST.stems).map((group) => group.reduce((j, k) => (sizeAt(array, k) > sizeAt(array, j) ? k : j)));
  const kept = new Set(support);
  const values = peaks(x).map((index) => {
    const [value, reach] = [height(x, index), 2 * (std?.[index] ?? 0)];
    const colour = !support || kept.has(index) ? COLOURS.main : COLOURS.faint;
    return { index, value, low: value - reach, high: value + reach, colour, size: colour === COLOURS.main ? 36 : 8 };
  });
  const rings = truth ? peaks(truth).map((index) => ({ index, value: height(truth, index) })) : [];
  const y = { field: "value", type: "quantitative", title: x.im ? "|x|" : "x", axis: { format: "~g" } } as const;
  const color = { field: "colour", scale: null };
  return {
    width: WIDTH,
    height: 300,
    data: { values },
    encoding: {
      x: {
        field: "index",
        type: "quantitative",
        scale: { domain: [-1, columns], nice: false },
        axis: { tickMinStep: 1 },
      },
    },
    layer: [
      { mark: "rule", encoding: { y, y2: { datum: 0 }, color } },
      {
        mark: { type: "rule", strokeWidth: 6, opacity: 0.35 },
        encoding: { y: { ...y, field: "low" }, y2: { field: "high" }, color },
      },
      {
        mark: { type: "circle", opacity: 1 },
        encoding: { y, color, size: { field: "size", type: "quantitative", scale: null } },
      },
      {
        data: { values: rings.filter(({ value }) => value !== 0) },
        mark: { type: "point", color: COLOURS.accent, size: 110, strokeWidth: 1.2 },
        encoding: { y },
      },
    ],
  };
}

function heatMap(x: NumericArray): TopLevelSpec {
  const { rows, columns } = x.re;
  const across = groups(columns, MOST.columns);
  const values = groups(rows, MOST.rows).flatMap((signals) =>
    across.map((indices) => {
      let size = 0;
      for (const i of signals) for (const j of indices) size = Math.max(size, sizeAt(x, i * columns + j));
      const [left, top] = [indices[0] - 0.5, signals[0] - 0.5];
      return { left, right: left + indices.length, top, bottom: top + signals.length, size };
    }),
  );
  const side = (field: string, title: string, count: number) =>
    ({
      field,
      title,
      type: "quantitative",
      scale: { domain: [-0.5, count - 0.5] as number[], nice: false, zero: false, reverse: field === "top" },
      axis: { tickMinStep: 1, format: "d", grid: false },
    }) as const;
  return {
    width: WIDTH,
    height: Math.min(400, Math.max(120, 20 * rows)),
    data: { values },
    mark: { type: "rect", aria: false },
    encoding: {
      x: side("left", "index", columns),
      x2: { field: "right" },
      y: side("top", "signal", rows),
      y2: { field: "bottom" },
      color: {
        field: "size",
        type: "quantitative",
        title: "|x|",
        scale: { range: ["white", COLOURS.main, "black"], interpolate: "rgb" },
      },
    },
  };
}

/** The indices below `count`, in at most `most` runs. */
function groups(count: number, most: number): number[][] {
  const size = Math.ceil(count / most);
  return Array.from({ length: Math.ceil(count / size) }, (_, g) =>
    Array.from({ length: Math.min(size, count - g * size) }, (_, k) => g * size + k),
  );
}
