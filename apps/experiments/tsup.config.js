import { defineConfig } from "tsup";

// Each figure is an entry of its own, so that a new file in src/figures is found without a list.
export default defineConfig({
  entry: ["src/index.ts", "src/figures.ts", "src/train.ts", "src/worker.ts", "src/figures/*.ts"],
  format: "esm",
  target: "node20",
  sourcemap: true,
  clean: true,
});
