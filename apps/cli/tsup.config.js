import { defineConfig } from "tsup";

// Each command's work is a chunk of its own, so that --help loads none of it.
export default defineConfig({
  entry: ["src/sparsetune.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  // mathjs's thousand modules take Node two seconds to load one by one, and commander's a third of --help's own time.
  noExternal: ["mathjs", "commander"],
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
});
