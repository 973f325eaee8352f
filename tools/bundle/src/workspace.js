// This tool is JavaScript that needs only Node, since it runs before anything has been built.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {string | { [condition: string]: Target }} Target
 *
 * @typedef {object} Manifest
 * @property {string} name
 * @property {string} version
 * @property {boolean} [private]
 * @property {string[]} files
 * @property {string} [types]
 * @property {Record<string, Record<string, string[]>>} [typesVersions]
 * @property {Record<string, string>} [bin]
 * @property {Record<string, Target>} [exports]
 * @property {Record<string, Target>} [imports]
 * @property {Record<string, string>} [dependencies]
 * @property {Record<string, string>} [optionalDependencies]
 * @property {Record<string, string>} [peerDependencies]
 * @property {Record<string, { optional: boolean }>} [peerDependenciesMeta]
 *
 * @typedef {object} Package
 * @property {string} name Its name without the scope.
 * @property {string} folder
 * @property {Manifest} manifest
 */

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SCOPE = "@sparsetune/";

/** @type {(folder: string) => Manifest} */
export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** @returns {Package[]} */
export function publishedPackages() {
  return ["packages", "apps"]
    .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => join(ROOT, parent, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ folder, manifest: readManifest(folder) }))
    .filter(({ manifest }) => !manifest.private)
    .map((found) => ({ ...found, name: found.manifest.name.slice(SCOPE.length) }));
}

/** Whether pnpm made node_modules. For a git install, npm does. */
export const isPnpmInstall = () => existsSync(join(ROOT, "node_modules/.pnpm"));
