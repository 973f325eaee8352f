import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { type Package, ROOT } from "@sparsetune/bundle/workspace";
import { importsOf, writeForms } from "./forms";
import type { Project } from "./install";
import { node } from "./run";

const TSC = createRequire(join(ROOT, "package.json")).resolve("typescript/bin/tsc");
const STRICT = ["--strict", "--target", "es2023", "--skipDefaultLibCheck"];

interface Example {
  readonly name: string;
  readonly source: string;
  /** The engine whose native part it needs. */
  readonly needs?: string;
}

/** The first `js` block of a library's README. */
function exampleOf({ name, folder, manifest }: Package): Example {
  const block = /^```js(?: needs=(\w+))?\n([\s\S]*?)^```/m.exec(readFileSync(join(folder, "README.md"), "utf8"));
  assert(block, `${name}'s README has no example`);
  const [, needs, source] = block;
  const own = [manifest.name, ...Object.keys(manifest.dependencies ?? {})];
  for (const imported of importsOf(source))
    assert(own.includes(imported), `${name}'s example imports ${imported}, which is not one of its dependencies`);
  return { name, source, needs };
}

const examplesIn = ({ packages }: Project): Example[] =>
  packages.filter(({ manifest }) => manifest.exports).map(exampleOf);

/** One compiler takes many projects, since it is slow to start. Each file still sees only its own node_modules. */
export async function compileExamples(work: string, projects: readonly Project[]): Promise<void> {
  const stems = projects.flatMap((project) =>
    examplesIn(project).map(({ name, source }) => {
      writeForms(project, name, source);
      return join(project.folder, `${name}.typed`);
    }),
  );
  const [esm, cjs] = ["mts", "cts"].map((extension) => stems.map((stem) => `${stem}.${extension}`));
  const tsc = (...args: string[]) => node(work, TSC, ...STRICT, ...args);
  await tsc("--module", "nodenext", ...esm, ...cjs);
  await tsc("--module", "preserve", "--moduleResolution", "bundler", "--noEmit", ...esm);
}

/** Runs each example as it is written, as CommonJS, and as both that the compiler gave. */
export async function runExamples(project: Project): Promise<void> {
  for (const { name, needs } of examplesIn(project)) {
    for (const extension of ["mjs", "cjs", "typed.mjs", "typed.cjs"]) {
      try {
        assert(await node(project.folder, `${name}.${extension}`), `${name}.${extension} printed nothing`);
      } catch (error) {
        const advice = new RegExp(`^Error: The ${needs} engine needs .*Install`, "m");
        if (!needs || !advice.test((error as Error).message)) throw error;
      }
    }
  }
}
