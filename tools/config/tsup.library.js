import { existsSync } from "node:fs";
import { defineConfig } from "tsup";

const shared = { format: ["esm", "cjs"], dts: true, sourcemap: true, splitting: false, target: "es2023" };

// src/index.ts runs anywhere. A package that has more to offer on Node adds src/node.ts, and
// src/worker.ts for what its worker threads run. The other two are for packages that build on it.
const present = (...entries) => entries.filter((entry) => existsSync(entry));
const nodeEntries = present("src/node.ts", "src/worker.ts");

export default defineConfig([
  { ...shared, entry: present("src/index.ts", "src/backend.ts", "src/contract.ts"), platform: "neutral" },
  ...(nodeEntries.length > 0 ? [{ ...shared, entry: nodeEntries, platform: "node", shims: true }] : []),
]);
