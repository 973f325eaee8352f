// What `pnpm sparsetune` runs. It builds first if a source has changed, since turbo takes a second to find that none has.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const STAMP = join(ROOT, "apps/cli/dist/built");
const SOURCES = ["packages", "apps/cli", "tools/config", "pnpm-lock.yaml"];
const NOT_SOURCES = new Set(["node_modules", "dist", "generated", "test", ".turbo"]);

function hasChanged(path, since) {
  const stats = statSync(path);
  if (!stats.isDirectory()) return stats.mtimeMs > since;
  return readdirSync(path).some((name) => !NOT_SOURCES.has(name) && hasChanged(join(path, name), since));
}

const builtAt = statSync(STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
if (SOURCES.some((source) => hasChanged(join(ROOT, source), builtAt))) {
  const isFirst = !existsSync(join(ROOT, "apps/cli/dist"));
  if (isFirst || process.stderr.isTTY) console.error("Building sparsetune");
  const build = spawnSync("pnpm --silent build --filter=@sparsetune/cli", { cwd: ROOT, shell: true, encoding: "utf8" });
  if (build.status !== 0) {
    console.error(build.stdout, build.stderr);
    process.exit(1);
  }
  writeFileSync(STAMP, "");
}

// If pnpm alone is killed, a run that outlived it would keep its journal locked.
const parent = process.ppid;
setInterval(() => process.ppid === parent || process.kill(process.pid), 200).unref();

process.chdir(process.env.INIT_CWD ?? ".");
process.env.PWD = process.cwd();
await import("./dist/sparsetune.js");
