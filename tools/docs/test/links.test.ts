import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { pages, ROOT } from "./pages";

const anchorsOf = ({ tokens }) =>
  tokens
    .filter((_, i) => tokens[i - 1]?.type === "heading_open")
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );

test.each(pages)("every link and picture of $path leads somewhere", ({ path, tokens }) => {
  const targets = tokens
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? []);
  const broken = targets.filter((target) => {
    if (/^https?:/.test(target)) return false;
    const [file, anchor] = target.split("#");
    const linked = file ? join(dirname(path), file) : path;
    return (
      !existsSync(join(ROOT, linked)) ||
      (anchor && !anchorsOf(pages.find((page) => page.path === linked)).includes(anchor))
    );
  });
  expect(broken).toEqual([]);
});
