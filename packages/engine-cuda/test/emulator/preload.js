// node --import THIS_FILE runs any program on the emulator, with the NVRTC of the first of SPARSETUNE_TEST_TOOLKITS.
import { createRequire } from "node:module";
import { delimiter } from "node:path";
import { isMainThread } from "node:worker_threads";
import { emulateCuda } from "./index.js";

if (isMainThread) {
  const [toolkit] = process.env.SPARSETUNE_TEST_TOOLKITS.split(delimiter);
  process.on("exit", emulateCuda(createRequire(import.meta.url)("koffi"), toolkit).close);
}
