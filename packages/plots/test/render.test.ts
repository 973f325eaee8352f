import { toGif, toPng, toSvg } from "../src/node/render";

const chart = {
  data: { values: [{ name: "<b>&", size: 2 }] },
  mark: "bar",
  encoding: { y: { field: "name" }, x: { field: "size", type: "quantitative" } },
};

test("titles, notes and labels stay text", async () => {
  const svg = await toSvg(chart, "<script>", ["<note>"]);
  for (const escaped of ["&lt;script&gt;", "&lt;note&gt;", "&lt;b&gt;&amp;"]) expect(svg).toContain(escaped);
  expect(svg).not.toMatch(/<(script|note|b)>/);
});

test("a PNG has twice the width of its SVG, and a GIF the same", async () => {
  const svg = await toSvg(chart, "Sizes", []);
  const width = Number(/ width="(\d+)"/.exec(svg)[1]);
  expect(toPng(svg).readUInt32BE(16)).toBe(2 * width);
  expect(toGif([svg, svg]).readUInt16LE(6)).toBe(width);
});
