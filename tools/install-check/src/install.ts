import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Package, ROOT, SCOPE } from "@sparsetune/bundle/workspace";
import { run } from "./run";

/** A user's project. */
export interface Project {
  readonly folder: string;
  /** What a package's name follows in an import. */
  readonly prefix: string;
  /** The packages whose examples must run in it. */
  readonly packages: readonly Package[];
}

export const tarballOf = (work: string, { name, manifest }: Package): string =>
  join(work, "tarballs", `sparsetune-${name}-${manifest.version}.tgz`);

export async function pack(work: string, packages: readonly Package[]): Promise<void> {
  const filters = packages.map(({ manifest }) => `--filter=${manifest.name}`);
  await run(ROOT, "pnpm", ...filters, "pack", "--pack-destination", join(work, "tarballs"));
}

/** The package, and those of this repository that it needs. */
export function withDependencies(target: Package, packages: readonly Package[]): Package[] {
  const direct = packages.filter(({ name }) => target.manifest.dependencies?.[SCOPE + name]);
  return [...new Set([target, ...direct.flatMap((dependency) => withDependencies(dependency, packages))])];
}

/** A repository whose one commit is the working tree as it is now. Gives its address. */
export async function snapshot(work: string): Promise<string> {
  const repository = join(work, "sparsetune.git");
  await run(work, "git", "init", "--quiet", "--bare", repository);
  const settings = ["user.name=check", "user.email=check@example.invalid", "commit.gpgSign=false"];
  const git = (...args: string[]) =>
    run(
      ROOT,
      "git",
      ...settings.flatMap((pair) => ["-c", pair]),
      "--git-dir",
      repository,
      "--work-tree",
      ROOT,
      ...args,
    );
  await git("add", "--all");
  await git("commit", "--quiet", "--no-verify", "--message", "The working tree");
  return `git+${pathToFileURL(repository)}`;
}

export async function install({ folder }: Project, args: readonly string[]): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true }');
  await run(folder, "npm", "install", "--no-audit", "--no-fund", ...args);
}
