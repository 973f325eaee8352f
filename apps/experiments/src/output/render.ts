import { createRequire } from "node:module";
import { Resvg } from "@resvg/resvg-js";
import { parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";

const FONT = "DejaVu Sans";
const FONT_FILES = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((name) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}`),
);

export function toSvg(chart: TopLevelSpec, title: string, notes: readonly string[]): Promise<string> {
  const { spec } = compile({
    ...chart,
    title: { text: title, subtitle: [...notes], anchor: "start", fontSize: 14, subtitleFontSize: 11, offset: 14 },
    padding: 16,
    config: {
      font: `${FONT}, sans-serif`,
      legend: { labelFontSize: 12, labelLimit: 260 },
      axis: { labelFontSize: 11 },
    },
  });
  return new View(parse(spec), { renderer: "none" }).toSVG();
}

/** The font comes from a package, so that a machine without fonts draws the same picture. */
export function toPng(svg: string): Buffer {
  const font = { loadSystemFonts: false, fontFiles: FONT_FILES, defaultFontFamily: FONT };
  return new Resvg(svg, { font, fitTo: { mode: "zoom", value: 2 } }).render().asPng();
}
