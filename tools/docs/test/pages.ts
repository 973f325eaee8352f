import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import MarkdownIt from "markdown-it";

export const ROOT = resolve("../..");

const inside = (folder) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name));
const folders = [".", "docs", ...["packages", "apps"].flatMap(inside)];

export const pages = folders
  .flatMap(inside)
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, tokens: new MarkdownIt().parse(readFileSync(join(ROOT, path), "utf8"), {}) }));

/** Every fenced block of a language. What follows the language, such as needs=cuda, becomes its fields. */
export function blocksOf(language) {
  return pages.flatMap(({ path, tokens }) =>
    tokens
      .filter(({ type, info }) => type === "fence" && info.split(" ")[0] === language)
      .map(({ info, content, map }) => ({
        page: path,
        place: `${path}:${map[0] + 1}`,
        content,
        ...Object.fromEntries(
          info
            .split(" ")
            .slice(1)
            .map((field) => field.split("=")),
        ),
      })),
  );
}
