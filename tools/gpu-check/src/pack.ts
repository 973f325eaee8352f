// A folder that needs only a shell and gzip: this check as one bundle, the packages that cannot be bundled, and Node.
import {
  cpSync,
  createReadStream,
  createWriteStream,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { createGzip } from "node:zlib";
import { build } from "esbuild";

const LAUNCHER = `#!/bin/sh
# sparsetune's GPU check. It takes the options of pnpm gpu-check; see --help.
set -e
here=$(dirname "$0")
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT
trap 'exit 130' INT TERM
gzip -dc "$here/node.gz" >"$unpacked/node"
chmod +x "$unpacked/node"
SPARSETUNE_PACKED=1 "$unpacked/node" "$here/lib/dist/gpu-check.js" "$@"
`;

/** Bundled CommonJS code needs a `require` for Node's own modules. */
const BANNER =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

const near = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Returns what to tell the user. */
export async function pack(folder: string): Promise<string> {
  expectPortableNode();
  clear(folder);
  // First, so that a later run knows the folder as its own.
  writeFileSync(join(folder, "run"), LAUNCHER, { mode: 0o755 });

  const [recovery, cuda] = ["recovery", "engine-cuda"].map((name) =>
    fileURLToPath(import.meta.resolve(`@sparsetune/${name}`)),
  );
  const [lib, modules] = [join(folder, "lib"), join(folder, "lib", "node_modules")];
  const shared = {
    bundle: true,
    platform: "node" as const,
    external: ["koffi", "esbuild"],
    logLevel: "error" as const,
  };
  const entryPoints = { "gpu-check": near("gpu-check.js"), worker: join(dirname(recovery), "worker.js") };
  await build({
    ...shared,
    entryPoints,
    format: "esm",
    banner: { js: BANNER },
    outdir: join(lib, "dist"),
    splitting: true,
  });
  await build({
    ...shared,
    entryPoints: [cuda.replace(/js$/, "cjs")],
    outfile: join(modules, "@sparsetune/engine-cuda/index.js"),
  });
  writeFileSync(
    join(lib, "package.json"),
    JSON.stringify({ type: "module", imports: { "#worker": "./dist/worker.js" } }),
  );

  copyPackage("piscina", recovery, modules);
  copyPackage("@koromix/koffi-linux-x64", copyPackage("koffi", cuda, modules), modules);
  for (const script of ["jax_speed.py", "sparse_reference.py", "timing.py"])
    cpSync(near(`../../peers/${script}`), join(folder, "peers", script));
  await pipeline(createReadStream(process.execPath), createGzip(), createWriteStream(join(folder, "node.gz")));
  return `Copy ${folder} to the machine, and there run: sh ${join(folder, "run")}`;
}

function expectPortableNode(): void {
  const settings: Record<string, unknown> = process.config.variables;
  if (process.platform === "linux" && process.arch === "x64" && !settings.node_shared && !settings.node_shared_openssl)
    return;
  throw new Error("--pack copies the Node that runs it, which must be a build from nodejs.org for x86-64 Linux");
}

/** Only an earlier pack's own files are replaced. */
function clear(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const launcher = join(folder, "run");
  const isPack = existsSync(launcher) && readFileSync(launcher, "utf8").includes("sparsetune's GPU check");
  if (!isPack && readdirSync(folder).length > 0) throw new Error(`${folder} holds other files. Name an empty folder`);
  for (const part of ["lib", "peers"]) rmSync(join(folder, part), { recursive: true, force: true });
}

/** Copies the package that the file `user` would get, and returns a file in the original. */
function copyPackage(name: string, user: string, modules: string): string {
  const require = createRequire(user);
  const source = (require.resolve.paths(name) ?? []).map((path) => join(path, name)).find(existsSync);
  if (!source) throw new Error(`${name} is not installed`);
  cpSync(source, join(modules, name), {
    recursive: true,
    dereference: true,
    filter: (path) => path !== join(source, "node_modules"),
  });
  return require.resolve(name);
}
