import { existsSync } from "node:fs";
import { defineConfig } from "tsup";

const shared = { format: ["esm", "cjs"], dts: true, sourcemap: true, splitting: false, target: "es2023" };

// src/index.ts runs anywhere. A package that has more to offer on Node adds src/node.ts, and
// src/worker.ts for what its worker threads run.
const nodeEntries = ["src/node.ts", "src/worker.ts"].filter((entry) => existsSync(entry));

export default defineConfig([
  { ...shared, entry: ["src/index.ts"], platform: "neutral" },
  ...(nodeEntries.length > 0 ? [{ ...shared, entry: nodeEntries, platform: "node", shims: true }] : []),
]);
