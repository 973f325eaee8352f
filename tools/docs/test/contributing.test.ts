// Each example of the guide is built and tested as if its files were in the repository.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { build } from "esbuild";
import { blocksOf, ROOT } from "./pages";

const folder = mkdtempSync(join(tmpdir(), "sparsetune-"));
afterAll(() => rmSync(folder, { recursive: true }));

const blocks = blocksOf("ts").filter(({ file }) => file);
const files = new Map(blocks.map(({ file, content }) => [join(ROOT, file), content]));

/** linalg's kernels with the guide's, compiled in a copy of their folder. */
function withNewKernel(path) {
  const copy = join(folder, "linalg");
  spawnSync("sh", ["-c", 'mkdir "$0" && cp -r "$1" "$0"', copy, dirname(path)]);
  writeFileSync(join(copy, "assembly", basename(path)), files.get(path));
  const index = join(copy, "assembly", "index.ts");
  writeFileSync(index, `${readFileSync(index)}export * from "./${basename(path, ".ts")}";\n`);
  spawnSync(process.execPath, [join(ROOT, "tools/config/build-kernels.js")], { cwd: copy, stdio: "inherit" });
  return readFileSync(join(copy, "src/generated/kernels.ts"), "utf8");
}

const guideFiles = (given) => ({
  name: "the guide's files",
  setup(builder) {
    builder.onResolve({ filter: /^[./]/ }, ({ path, resolveDir }) => {
      const whole = resolve(resolveDir, path.replace(/(\.ts)?$/, ".ts"));
      return given.has(whole) ? { path: whole } : undefined;
    });
    builder.onLoad({ filter: /\.ts$/ }, ({ path }) =>
      given.has(path) ? { contents: given.get(path), loader: "ts" } : undefined,
    );
  },
});

const RUNNER = `
import { createRequire as makeRequire } from "node:module";
const require = makeRequire(${JSON.stringify(resolve("package.json"))});
const { expect } = require("expect");
const test = async (name, body) => { await body(); console.log("passed"); };
`;

test.each([...files.keys()].filter((path) => path.endsWith(".test.ts")))("%s passes", async (path) => {
  const kernel = path.replace("/test/", "/assembly/").replace(".test", "");
  const given = new Map(files);
  if (files.has(kernel)) given.set(resolve(kernel, "../../src/generated/kernels.ts"), withNewKernel(kernel));
  const outfile = join(folder, `${basename(path)}.mjs`);
  await build({
    entryPoints: [path],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    banner: { js: RUNNER },
    plugins: [guideFiles(given)],
  });
  const { stdout, stderr } = spawnSync(process.execPath, [outfile], { encoding: "utf8" });
  expect(stdout + stderr).toBe("passed\n");
});
