// Installs the native part of tfjs-node-gpu, which a default install leaves out.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, renameSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { addonPath, loadAddon, packageFolder } from "./addon";

const USAGE = `Usage: sparsetune-setup-tensorflow [--libtensorflow FOLDER]

Installs the native part of the tensorflow engine. By default it downloads libtensorflow 2.9.1 for CUDA 11.2.
With --libtensorflow it compiles the addon, with c++ or $CXX, against the one in FOLDER/include and FOLDER/lib.

Example:
  micromamba create -p ./tensorflow -c conda-forge libtensorflow=2.15.0
  sparsetune-setup-tensorflow --libtensorflow ./tensorflow
`;

function run(command: string, args: readonly string[], env = process.env): void {
  const { status, error } = spawnSync(command, args, { cwd: packageFolder(), stdio: "inherit", env });
  if (status !== 0) throw new Error(`${command} ${args[0]} failed${error ? `: ${error.message}` : ""}. See --help`);
}

/** The package's own install script, which calls node-pre-gyp from its dependencies. */
function download(): void {
  const modules = createRequire(join(packageFolder(), "package.json")).resolve.paths("node-pre-gyp") ?? [];
  const PATH = [...modules.map((folder) => join(folder, ".bin")), process.env.PATH].join(delimiter);
  run(process.execPath, ["scripts/install.js", "gpu", "download"], { ...process.env, PATH });
}

function build(prefix: string): void {
  const [include, lib] = [join(prefix, "include"), join(prefix, "lib")];
  const nodeHeaders = join(dirname(realpathSync(process.execPath)), "..", "include", "node");
  const needed = [
    join(include, "tensorflow/c/eager/c_api.h"),
    join(lib, "libtensorflow.so"),
    join(nodeHeaders, "node_api.h"),
  ];
  const missing = needed.find((path) => !existsSync(path));
  if (missing) throw new Error(`${missing} is missing. See --help`);

  const unfinished = `${addonPath()}.partial`;
  mkdirSync(dirname(unfinished), { recursive: true });
  run(process.env.CXX ?? "c++", [
    ...["-std=c++17", "-O2", "-w", "-shared", "-fPIC", "-DNAPI_VERSION=8", "-I", nodeHeaders, "-I", include],
    ...["binding/tfjs_backend.cc", "binding/tfjs_binding.cc", "-o", unfinished],
    ...["-L", lib, "-Xlinker", "-rpath", "-Xlinker", lib, "-ltensorflow", "-ltensorflow_framework"],
  ]);
  renameSync(unfinished, addonPath());
}

try {
  const { values } = parseArgs({
    options: { libtensorflow: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) process.stdout.write(USAGE);
  else {
    if (values.libtensorflow === undefined) download();
    else build(resolve(process.env.INIT_CWD ?? "", values.libtensorflow));
    const addon = loadAddon();
    process.stdout.write(
      `TensorFlow ${addon.TF_Version} is ready, on the ${addon.isUsingGpuDevice() ? "GPU" : "CPU"}.\n`,
    );
  }
} catch (error) {
  process.stderr.write(`error: ${(error as Error).message}\n`);
  process.exitCode = 1;
}
