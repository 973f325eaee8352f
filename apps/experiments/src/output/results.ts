import { existsSync } from "node:fs";
import { join } from "node:path";
import { toGif, toPng, toSvg } from "@sparsetune/plots";
import { escape as escapeHtml } from "html-escaper";
import Papa from "papaparse";
import writeFile from "write-file-atomic";
import type { Drawing, Figure, Row } from "../figure";

export async function writeFigure(
  folder: string,
  name: string,
  title: string,
  { rows, chart, frames, notes }: Drawing,
): Promise<void> {
  const svg = await toSvg(chart, title, notes);
  const animation = frames && { gif: toGif(await Promise.all(frames.map((frame) => toSvg(frame, title, notes)))) };
  const files = { ...animation, svg, png: toPng(svg), csv: `${Papa.unparse(rows.map(rounded), { newline: "\n" })}\n` };
  for (const [extension, content] of Object.entries(files))
    await writeFile(join(folder, `${name}.${extension}`), Buffer.from(content));
}

/** One page with every figure in the folder, those of earlier runs included. */
export async function writeIndex(folder: string, figures: ReadonlyMap<string, Figure>): Promise<void> {
  const drawn = [...figures].filter(([name]) => existsSync(join(folder, `${name}.svg`)));
  const sections = drawn.map(([name, { title }]) => {
    const extensions = ["gif", "svg", "png", "csv"].filter((extension) =>
      existsSync(join(folder, `${name}.${extension}`)),
    );
    const links = extensions.map((extension) => `<a href="${name}.${extension}">${name}.${extension}</a>`);
    return `<figure id="${name}"><img src="${name}.${extensions[0]}" alt="${escapeHtml(title)}"><figcaption>${links.join(" · ")}</figcaption></figure>`;
  });
  const path = join(folder, "index.html");
  await writeFile(
    path,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>sparsetune figures</title>
<style>body { font-family: sans-serif; max-width: 70em; margin: 2em auto } figure { margin: 3em 1em } img { max-width: 100% }</style>
<h1>sparsetune figures</h1>
${sections.join("\n")}
</html>
`,
  );
}

function rounded(row: Row): Row {
  const round = (value: string | number): string | number =>
    typeof value === "number" ? Number(value.toPrecision(6)) : value;
  return Object.fromEntries(Object.entries(row).map(([key, value]) => [key, round(value)]));
}
