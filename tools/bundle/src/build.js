/** @import { Package } from "./workspace.js" */
import { execSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { isPnpmInstall, ROOT, SCOPE } from "./workspace.js";

/**
 * Runs each package's own build.
 * @param {Package[]} packages
 */
export function build(packages) {
  const filters = packages.map(({ manifest }) => `--filter=${manifest.name}`).join(" ");
  if (isPnpmInstall()) return run(`pnpm --silent build ${filters}`);

  // npm has installed the root's dependencies, which include the packages'. Only their links to each other are missing.
  mkdirSync(join(ROOT, "node_modules", SCOPE), { recursive: true });
  for (const { folder, manifest } of packages) {
    const link = join(ROOT, "node_modules", manifest.name);
    rmSync(link, { force: true });
    symlinkSync(folder, link, "junction");
  }
  run(`pnpm --config.verify-deps-before-run=false ${filters} run build`);
}

/**
 * Prints to standard error, since `npm pack --json` has standard output.
 * @param {string} command
 */
function run(command) {
  execSync(command, { cwd: ROOT, stdio: ["ignore", 2, 2] });
}
