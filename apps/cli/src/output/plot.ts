import type { TopLevelSpec } from "vega-lite";
import { printable, shorten } from "../terminal/text";
import { byExtension, writeOutput } from "./write";

/** From Okabe and Ito's palette, which colour-blind readers can tell apart. */
export const COLOURS = { main: "#0072B2", accent: "#D55E00", faint: "#999999" };

const PLACE_DIGITS = 6;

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

/** A user's name as a value on a `namedAxis`. Its number keeps it apart from its like, and from Vega's own keys. */
export function axisName(name: string, place: number): string {
  return `${String(place).padStart(PLACE_DIGITS, "0")}${shorten(printable(name), 40)}`;
}

/** An axis of `axisName`s, in the order of their places. */
export function namedAxis(field: string, labelAngle = 0) {
  const axis = { labelExpr: `slice(datum.value, ${PLACE_DIGITS})`, labelLimit: 280, labelAngle };
  return { field, type: "ordinal", title: null, axis } as const;
}
