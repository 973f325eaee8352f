import { existsSync } from "node:fs";
import { defineConfig } from "tsup";
import { declarations } from "./declarations.js";

// As files of their own, these small libraries take a quarter of a first solve's time to load. They stay among the
// dependencies, so that their licences are installed too.
const noExternal = ["base64-js", "crc-32", "fft.js", "pure-rand"];
const shared = { format: ["esm", "cjs"], noExternal, sourcemap: true, splitting: false, target: "es2023" };

// src/index.ts runs anywhere. A package that has more to offer on Node adds src/node.ts, and
// src/worker.ts for what its worker threads run. The other two are for packages that build on it.
const present = (...entries) => entries.filter((entry) => existsSync(entry));
const neutralEntries = present("src/index.ts", "src/backend.ts", "src/contract.ts");
const nodeEntries = present("src/node.ts", "src/worker.ts");

export default defineConfig([
  // One pass declares every public entry, since most of its time goes on starting the compiler.
  {
    ...shared,
    entry: neutralEntries,
    platform: "neutral",
    dts: declarations(...neutralEntries, ...present("src/node.ts")),
  },
  ...(nodeEntries.length > 0 ? [{ ...shared, entry: nodeEntries, platform: "node", shims: true }] : []),
]);
