// Compiles the current package's assembly/index.ts, and embeds the result in src/generated/kernels.ts.
import { mkdir, writeFile } from "node:fs/promises";
import asc from "assemblyscript/asc";

const flags = "-O3 --noAssert --runtime stub --enable simd --use abort= --outFile kernels.wasm".split(" ");
// These warnings concern 64-bit memories and vectors passed to JavaScript. The kernels use neither.
flags.push("--disableWarning", "112", "--disableWarning", "201");

let binary;
const { error } = await asc.main(["assembly/index.ts", ...flags], {
  stderr: process.stderr,
  writeFile: (_name, contents) => {
    binary = contents;
  },
});
if (error) throw error;

await mkdir("src/generated", { recursive: true });
await writeFile(
  "src/generated/kernels.ts",
  `export const wasm: string = "${Buffer.from(binary).toString("base64")}";\n`,
);
