import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, readManifest } from "@sparsetune/bundle/workspace";
import type { Project } from "./install";
import { node, run } from "./run";

/** Uses each part of the command that loads a file or a native library of its own. */
export async function checkCommand({ folder }: Project): Promise<void> {
  const sparsetune = (line: string) => run(folder, join(folder, "node_modules/.bin/sparsetune"), ...line.split(" "));
  const read = (file: string) => readFileSync(join(folder, file), "latin1");

  assert.equal(await sparsetune("--version"), readManifest(ROOT).version);
  await sparsetune("simulate");
  await sparsetune("recover A.npy y.npy --out found.npz --plot found.png");
  assert.match(read("found.png"), /^.PNG/);

  writeFileSync(join(folder, "space.json"), JSON.stringify({ x: { type: "real", low: -1, high: 1 } }));
  await sparsetune("optimize space.json --formula x^2 --budget 8 --journal run.jsonl");
  await sparsetune("report run.jsonl");
  assert.match(read("run.html"), /<svg/);

  const installed = JSON.parse(await sparsetune("doctor --json"));
  const checkout = JSON.parse(await node(ROOT, "apps/cli/dist/sparsetune.js", "doctor", "--json"));
  assert.deepEqual(installed.kernels, checkout.kernels);
  for (const engine of ["cuda engine", "tensorflow engine"])
    assert.match(installed[engine].advice ?? installed[engine].found, /Install|^works/);
}
