import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";

/** publint and are-the-types-wrong, with no rule turned off. */
export async function lintTarball(path: string): Promise<void> {
  const data = new Uint8Array(readFileSync(path));
  const { messages, pkg } = await publint({ pack: { tarball: data.buffer }, level: "warning" });
  const analysis = await checkPackage(createPackageFromTarballData(data));
  const problems = [
    ...messages.map((message) => `publint: ${formatMessage(message, pkg)}`),
    ...(analysis.types ? analysis.problems : []).map((problem) => `are-the-types-wrong: ${JSON.stringify(problem)}`),
  ];
  assert(problems.length === 0, problems.join("\n"));
  assert(analysis.types || !pkg.exports, "It has no types");
}
