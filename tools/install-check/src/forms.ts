import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SCOPE } from "@sparsetune/bundle/workspace";
import type { Project } from "./install";

const IMPORT = /^import (\{[^}]*\}|\w+) from ("[^"]+");$/gm;

export const importsOf = (source: string): string[] =>
  [...source.matchAll(IMPORT)].map(([, , from]) => JSON.parse(from));

/** Saves an ES module in the project as NAME.mjs and NAME.cjs, and as NAME.typed.mts and NAME.typed.cts. */
export function writeForms({ folder, prefix }: Project, name: string, source: string): void {
  const esm = source.replaceAll(SCOPE, prefix);
  const imports = (esm.match(IMPORT) ?? []).join("\n");
  // CommonJS has no await at its top level.
  const body = `\n(async () => {${esm.replace(IMPORT, "")}})();\n`;
  const forms = {
    mjs: esm,
    cjs: imports.replace(IMPORT, "const $1 = require($2);") + body,
    "typed.mts": esm,
    "typed.cts": imports + body,
  };
  for (const [extension, text] of Object.entries(forms)) writeFileSync(join(folder, `${name}.${extension}`), text);
}
