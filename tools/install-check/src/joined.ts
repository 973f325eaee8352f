// Checks of the root package, which joins the others.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { derivedFields } from "@sparsetune/bundle/manifest";
import { type Package, ROOT, readManifest } from "@sparsetune/bundle/workspace";
import { build } from "esbuild";
import { writeForms } from "./forms";
import type { Project } from "./install";
import { node, run } from "./run";

export function checkRootManifest(packages: Package[]): void {
  const root = readManifest(ROOT);
  assert.deepEqual(root, { ...root, ...derivedFields(packages) }, "package.json is stale. Run pnpm bundle:manifest");
}

export async function checkTogether(project: Project): Promise<void> {
  writeForms(project, "together", readFileSync(new URL("../programs/together.js", import.meta.url), "utf8"));
  for (const file of ["together.mjs", "together.cjs"]) await node(project.folder, file);
}

export async function checkTensorflowIsLeftOut({ folder }: Project): Promise<void> {
  assert(!existsSync(join(folder, "node_modules/@tensorflow")), "TensorFlow was installed unasked");
  assert.match(await run(folder, join(folder, "node_modules/.bin/sparsetune-setup-tensorflow"), "--help"), /^Usage/);
}

/** A bundler fails on Node's modules, so this passes only if each import reaches a browser build. */
export async function checkBrowserBuilds({ folder }: Project): Promise<void> {
  const entryPoints = ["linalg", "compute", "tuner", "recovery", "simulator", "bayesopt"].map((name) => `${name}.mjs`);
  await build({
    absWorkingDir: folder,
    entryPoints,
    bundle: true,
    platform: "browser",
    format: "esm",
    outdir: "web",
    outExtension: { ".js": ".mjs" },
    logLevel: "silent",
  });
  for (const entry of entryPoints) await node(folder, join("web", entry));
}
