import type { TopLevelSpec } from "vega-lite";
import { printable, shorten } from "../terminal/text";
import { byExtension, writeOutput } from "./write";

/** From Okabe and Ito's palette, which colour-blind readers can tell apart. */
export const COLOURS = { main: "#0072B2", accent: "#D55E00", faint: "#999999" };

export interface Plot {
  readonly chart: TopLevelSpec;
  readonly title: string;
  readonly notes: readonly string[];
}

/** Checks the file's name now, and draws later. */
export function plotWriter(path: string): (plot: Plot) => Promise<void> {
  const isPng = byExtension(path, { ".png": true, ".svg": false });
  return async ({ chart, title, notes }) => {
    const { toPng, toSvg } = await import("@sparsetune/plots");
    const svg = await toSvg(chart, printable(title), notes.map(printable));
    await writeOutput(path, isPng ? toPng(svg) : svg);
  };
}

/** An axis with a user's names at 0, 1, 2 and so on. They reach Vega as strings in a list, and never as keys. */
export function namedAxis(field: string, names: readonly string[], labelAngle = 0) {
  const labels = JSON.stringify(names.map((name) => shorten(printable(name), 32)));
  const axis = { labelExpr: `${labels}[datum.value]`, labelLimit: 260, labelAngle };
  return { field, type: "ordinal", title: null, axis } as const;
}
