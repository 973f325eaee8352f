import { defineConfig } from "tsup";

// Each command's work is a chunk of its own, so that --help loads none of it.
export default defineConfig({
  entry: ["src/sparsetune.ts"],
  format: "esm",
  target: "node20",
  clean: true,
  // Its thousand modules take Node two seconds to load one by one.
  noExternal: ["mathjs"],
});
