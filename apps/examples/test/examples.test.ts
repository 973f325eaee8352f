import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";

const run = (name, ...args) => execFileSync(process.execPath, [`dist/${name}.js`, ...args], { encoding: "utf8" });

test("the picture is restored", () => {
  const folder = mkdtempSync(join(tmpdir(), "sparsetune-"));
  const output = run("image", "96", join(folder, "image.png"));
  expect(Number(/(\S+) dB/.exec(output)[1])).toBeLessThan(-15);
  expect(decode(readFileSync(join(folder, "image.png")))).toMatchObject({ width: 288, height: 96 });
  rmSync(folder, { recursive: true });
});

test("the bearings are found", () => {
  expect(run("bearings").match(/(?<=Found )-?\d+/g)).toEqual(["-31", "8", "14"]);
});

test("the regression keeps the true columns", () => {
  expect(run("regression").match(/(?<=Column )\d+/g)).toEqual(["0", "9", "35"]);
});

test("the tones come back as mathjs values", () => {
  expect(run("mathjs").match(/(?<=Tone ).*/g)).toEqual(["5: 2 - i", "41: 0.5"]);
});
