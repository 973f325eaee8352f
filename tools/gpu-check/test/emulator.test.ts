import { resolve } from "node:path";
import { expectAllPassed, node, SLOW } from "./commands";

const EMULATOR = ["--import", resolve("../../packages/engine-cuda/test/emulator/preload.js")];

if (process.env.SPARSETUNE_TEST_TOOLKITS) {
  test(
    "the cuda engine keeps the contract on the emulator",
    () => {
      expectAllPassed(node(...EMULATOR, "dist/gpu-check.js", "contract"));
    },
    SLOW,
  );
} else test.todo("skipped: the contract on the emulator, which needs SPARSETUNE_TEST_TOOLKITS");
