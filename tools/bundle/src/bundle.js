// Copies each package's build into the root's dist. The copies import each other through the root's own `exports`,
// so each is loaded once, and Node and browsers still get a build each.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "./build.js";
import { moved } from "./manifest.js";
import { publishedPackages, ROOT, readManifest, SCOPE } from "./workspace.js";

const DIST = join(ROOT, "dist");
const packages = publishedPackages();

build(packages);
rmSync(DIST, { recursive: true, force: true });
for (const { name, folder, manifest } of packages) {
  for (const path of manifest.files) cpSync(join(folder, path), join(ROOT, moved(name, path)), { recursive: true });
}

// This also renames the engines that compute loads by name.
const subpaths = `${readManifest(ROOT).name}/`;
for (const file of readdirSync(DIST, { recursive: true, encoding: "utf8" })) {
  const path = join(DIST, file);
  if (/\.c?[jt]s$/.test(file)) writeFileSync(path, readFileSync(path, "utf8").replaceAll(SCOPE, subpaths));
}
