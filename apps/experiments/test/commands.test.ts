import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import Papa from "papaparse";

const folder = mkdtempSync(join(tmpdir(), "sparsetune-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (command, ...args) => spawnSync(process.execPath, [`dist/${command}.js`, ...args], { encoding: "utf8" });
const read = (...path) => readFileSync(join(folder, ...path), "utf8");
const rowsOf = (...path) => Papa.parse(read(...path), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;

test("figures are drawn from real runs, the same on any number of workers", () => {
  expect(run("figures", "fig3a", "--signals", "300", "--workers", "1", "--out", join(folder, "one")).status).toBe(0);
  expect(run("figures", "fig3a", "--signals", "300", "--workers", "2", "--out", join(folder, "two")).status).toBe(0);
  expect(read("two", "fig3a.csv")).toBe(read("one", "fig3a.csv"));

  const last = rowsOf("one", "fig3a.csv").filter(({ iteration }) => iteration === 50);
  expect(last.map(({ method }) => method)).toEqual([
    "Paper's network",
    "Empirical rule",
    "Best constant ε",
    "Support oracle",
  ]);
  for (const { nmse, nmseLow, nmseHigh } of last)
    expect([nmseLow < nmse, nmse < nmseHigh, nmse < -50]).toEqual([true, true, true]);
  expect(read("one", "fig3a.svg")).toContain("Support oracle");
  expect(read("one", "fig3a.png").slice(1, 4)).toBe("PNG");
});

test("the index keeps the figures of earlier runs", () => {
  for (const name of ["fig6", "fig4b"]) run("figures", name, "--signals", "3", "--out", join(folder, "index"));
  expect(read("index", "index.html").match(/(?<=src=")\w+/g)).toEqual(["fig4b", "fig6"]);
  expect(new Set(rowsOf("index", "fig6.csv").map(({ method }) => method))).toContain("ε = 1e-4, η = 1e-4");
});

test("a training run that is killed resumes to the same weights", async () => {
  const args = (out) => ["paper-uamp-sbl", "--epochs", "12", "--samples", "500", "--out", join(folder, out)];
  const child = spawn(process.execPath, ["dist/train.js", ...args("killed")]);
  while (child.exitCode === null && !existsSync(join(folder, "killed", "paper-uamp-sbl.checkpoint.json")))
    await setTimeout(5);
  expect(child.kill("SIGKILL")).toBe(true);
  await once(child, "exit");
  expect(existsSync(join(folder, "killed", "paper-uamp-sbl.json"))).toBe(false);
  expect(run("train", ...args("killed"), "--epochs", "13").stderr).toMatch(/differs in: epochs.*delete .*checkpoint/);

  run("train", ...args("killed"));
  run("train", ...args("unbroken"));
  expect(read("killed", "paper-uamp-sbl.json")).toBe(read("unbroken", "paper-uamp-sbl.json"));
});

test("an unknown figure and damaged weights each give one clear line", () => {
  expect(run("figures", "fig9")).toMatchObject({ status: 1, stderr: expect.stringContaining("Allowed choices are") });
  writeFileSync(join(folder, "paper-uamp-sbl.json"), "{");
  const { status, stderr } = run("figures", "fig3a", "--signals", "3", "--weights", folder, "--out", folder);
  expect([status, stderr.trim().split("\n").at(-1)]).toEqual([
    1,
    expect.stringMatching(/paper-uamp-sbl.json: .* is damaged/),
  ]);
});

test("the sine demo is an animation, and finds the highest crest", () => {
  expect(run("figures", "sine", "--out", join(folder, "sine")).status).toBe(0);
  expect(Math.max(...rowsOf("sine", "sine.csv").map(({ value }) => value))).toBeCloseTo(1.8, 3);
  expect(read("sine", "sine.gif").slice(0, 6)).toBe("GIF89a");
  expect(read("sine", "index.html")).toContain('src="sine.gif"');
});

test("every kind of method runs on the workers", () => {
  expect(run("figures", "learned-snr", "--signals", "4", "--out", join(folder, "methods")).status).toBe(0);
  const clean = rowsOf("methods", "learned-snr.csv").filter(({ panel, snr }) => panel === "ρ = 0.1" && snr === 50);
  expect(clean.map(({ method }) => method)).toEqual(expect.arrayContaining(["recover", "EM-VAMP", "Learned tuner"]));
  expect(Math.max(...clean.map(({ nmse }) => nmse))).toBeLessThan(-45);
});
