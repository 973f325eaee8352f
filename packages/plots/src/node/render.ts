import { createRequire } from "node:module";
import { type RenderedImage, Resvg } from "@resvg/resvg-js";
import gifenc from "gifenc";
import type { TopLevelSpec } from "vega-lite";

const FONT = "DejaVu Sans";
const FONT_FILES = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((name) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}`),
);

export async function toSvg(chart: TopLevelSpec, title: string, notes: readonly string[]): Promise<string> {
  // Vega awaits at its top level, so the CommonJS build cannot require it.
  const { parse, View } = await import("vega");
  const { compile } = await import("vega-lite");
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

export function toPng(svg: string): Uint8Array {
  return rasterize(svg, 2).asPng();
}

/** An animation that rests on its last frame. All frames must have one size. */
export function toGif(svgs: readonly string[]): Uint8Array {
  const gif = gifenc.GIFEncoder();
  for (const [index, svg] of svgs.entries()) {
    const { pixels, width, height } = rasterize(svg, 1);
    const rgba = new Uint8Array(pixels);
    const palette = gifenc.quantize(rgba, 128);
    gif.writeFrame(gifenc.applyPalette(rgba, palette), width, height, {
      palette,
      delay: index === svgs.length - 1 ? 3000 : 400,
    });
  }
  gif.finish();
  return Buffer.from(gif.bytes());
}

/** The font comes from a package, so that a machine without fonts draws the same picture. */
function rasterize(svg: string, zoom: number): RenderedImage {
  const font = { loadSystemFonts: false, fontFiles: FONT_FILES, defaultFontFamily: FONT };
  return new Resvg(svg, { font, fitTo: { mode: "zoom", value: zoom } }).render();
}
