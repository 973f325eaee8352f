import { existsSync } from "node:fs";
import { defineConfig } from "tsup";
import { declarations } from "./declarations.js";

// For a package that runs on Node alone. src/node/setup.ts is its set-up command, if it has one.
const shared = { sourcemap: true, target: "es2023", platform: "node" };

export default defineConfig([
  { ...shared, entry: ["src/index.ts"], format: ["esm", "cjs"], dts: declarations("src/index.ts"), shims: true },
  ...(existsSync("src/node/setup.ts") ? [{ ...shared, entry: ["src/node/setup.ts"], format: "esm" }] : []),
]);
