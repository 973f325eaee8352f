/** @import { Manifest, Package, Target } from "./workspace.js" */
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { SCOPE } from "./workspace.js";

/**
 * The fields of the root's package.json that follow from the packages'.
 * @param {Package[]} packages
 * @returns {Partial<Manifest>}
 */
export function derivedFields(packages) {
  /** @type {<T>(entriesOf: (found: Package) => [string, T][]) => Record<string, T>} */
  const gather = (entriesOf) => merge(packages.flatMap(entriesOf));
  /** @type {<T>(record?: Record<string, T>) => [string, T][]} */
  const outside = (record = {}) => Object.entries(record).filter(([name]) => !name.startsWith(SCOPE));

  return {
    // Changesets gives all the packages one version.
    version: gather(({ manifest }) => [["version", manifest.version]]).version,
    bin: gather(({ name, manifest }) => movedEntries(name, manifest.bin)),
    exports: {
      ...gather(({ name, manifest }) =>
        movedEntries(name, manifest.exports).map(([subpath, target]) => [`./${posix.join(name, subpath)}`, target]),
      ),
      "./package.json": "./package.json",
    },
    imports: gather(({ name, manifest }) => movedEntries(name, manifest.imports)),
    typesVersions: { "*": gather(typesOf) },
    dependencies: gather(({ manifest }) => outside(manifest.dependencies)),
    optionalDependencies: gather(({ manifest }) => outside(manifest.optionalDependencies)),
    peerDependencies: gather(({ manifest }) => outside(manifest.peerDependencies)),
    peerDependenciesMeta: gather(({ manifest }) => outside(manifest.peerDependenciesMeta)),
  };
}

/**
 * For TypeScript's older resolution, which does not read `exports`.
 * @param {Package} found
 * @returns {[string, string[]][]}
 */
function typesOf({ name, manifest: { types, typesVersions } }) {
  return Object.entries({ ...(types && { ".": [types] }), ...typesVersions?.["*"] }).map(([subpath, files]) => [
    posix.join(name, subpath),
    files.map((file) => moved(name, file)),
  ]);
}

/**
 * Where a package's file is in the root package. The package's folders are kept, so that relative imports hold.
 * @type {(name: string, file: string) => string}
 */
export const moved = (name, file) => `./${posix.join("dist", name, file)}`;

/**
 * @template {Target} T
 * @param {string} name
 * @param {Record<string, T>} [targets]
 * @returns {[string, T][]}
 */
function movedEntries(name, targets = {}) {
  return Object.entries(targets).map(([key, target]) => [
    key,
    /** @type {T} */ (
      typeof target === "string" ? moved(name, target) : Object.fromEntries(movedEntries(name, target))
    ),
  ]);
}

/**
 * @template T
 * @param {[string, T][]} entries
 * @returns {Record<string, T>}
 */
function merge(entries) {
  const merged = Object.fromEntries(entries.toSorted(([a], [b]) => a.localeCompare(b, "en")));
  for (const [key, value] of entries) {
    if (isDeepStrictEqual(merged[key], value)) continue;
    throw new Error(`The packages must agree on ${key}: ${JSON.stringify(value)} or ${JSON.stringify(merged[key])}`);
  }
  return merged;
}
