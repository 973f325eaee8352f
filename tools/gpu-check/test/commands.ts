import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "sparsetune-"));
afterAll(() => rmSync(folder, { recursive: true }));

export const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });
export const check = (...args) => node("dist/gpu-check.js", ...args);
export const absence = (engine) => node("-e", `require("@sparsetune/compute").toEngine("${engine}")`).status !== 0;

export function expectAllPassed({ stdout, stderr, status }) {
  expect(stdout || stderr).not.toMatch(/FAILED|error:/);
  expect([status, stdout.match(/ (\d+) of \1 passed/g)?.length]).toEqual([0, 2]);
}

export const SLOW = 600_000;
