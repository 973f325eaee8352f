import type { TopLevelSpec } from "vega-lite";
import type { CurvePoint } from "../lab/curves";

export const EMPIRICAL = "Empirical rule";
export const ORACLE = "Support oracle";

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
export const COLOURS = ["#D55E00", "#0072B2", "#009E73", "#CC79A7", "#56B4E9", "#E69F00", "#999999"];

export interface Axis {
  readonly field: string;
  readonly title: string;
  readonly type?: "linear" | "log";
}

/** NMSE above, and below it the paired gain over the empirical rule. Each `panel` gets a column. */
export function curveChart(
  points: readonly (CurvePoint & { readonly panel?: string })[],
  { field, title, type = "linear" }: Axis,
): TopLevelSpec {
  const methods = [...new Set(points.map(({ method }) => method))];
  const panels = [...new Set(points.map(({ panel }) => panel))];
  const range = methods.map((method, index) => (method === ORACLE ? "black" : COLOURS[index]));
  const color = {
    field: "method",
    title: null,
    scale: { domain: methods, range },
    legend: { symbolOpacity: 1, symbolType: "stroke", symbolStrokeWidth: 3 },
  };
  const x = {
    field,
    title,
    type: "quantitative",
    scale: { type, nice: false, ...(type === "linear" && { zero: false }) },
  } as const;

  const plot = (values: typeof points, measure: "nmse" | "gain", axisTitle: string, height: number) => {
    const y = { title: axisTitle, type: "quantitative", scale: { zero: false } } as const;
    const band = { y: { field: `${measure}Low`, ...y }, y2: { field: `${measure}High` } };
    return {
      data: { values },
      width: panels.length > 1 ? 380 : 560,
      height,
      encoding: { x, color },
      layer: [
        { mark: { type: "area" as const, opacity: 0.2 }, encoding: band },
        { mark: "line" as const, encoding: { y: { field: measure, ...y } } },
      ],
    };
  };
  return {
    hconcat: panels.map((panel) => {
      const own = points.filter((point) => point.panel === panel);
      // The oracle does not iterate, so its gain would swamp the scale.
      const rivals = own.filter(({ method }) => method !== ORACLE);
      const top = { ...plot(own, "nmse", "NMSE (dB)", 300), ...(panel && { title: panel }) };
      return { vconcat: [top, plot(rivals, "gain", "Gain over the rule (dB)", 170)] };
    }),
  };
}
