// The contract suite on every engine that is present, through the command that users run.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const EMULATOR = ["--import", resolve("../../packages/engine-cuda/test/emulator/preload.js")];
const folder = mkdtempSync(join(tmpdir(), "sparsetune-"));
afterAll(() => rmSync(folder, { recursive: true }));

const node = (...args) => spawnSync(process.execPath, args, { encoding: "utf8" });
const check = (...args) => node("dist/gpu-check.js", ...args);
const absence = (engine) => node("-e", `require("@sparsetune/compute").toEngine("${engine}")`).status !== 0;

function expectAllPassed({ stdout, stderr, status }) {
  expect(stdout || stderr).not.toMatch(/FAILED|error:/);
  expect([status, stdout.match(/ (\d+) of \1 passed/g)?.length]).toEqual([0, 2]);
}

const SLOW = 600_000;

test("the cpu engine keeps the contract", () => expectAllPassed(check("contract", "--engine", "cpu")), SLOW);

for (const engine of ["tensorflow", "cuda"]) {
  if (absence(engine)) {
    test.todo(`skipped: the contract on ${engine}, which this machine does not have`);
    test(`without ${engine}, every command stops and says what to install`, () => {
      for (const command of [
        "dist/gpu-check.js",
        "../../apps/experiments/dist/figures.js",
        "../../apps/experiments/dist/train.js",
      ]) {
        const { status, stderr } = node(command, "--engine", engine);
        expect([status, stderr]).toEqual([
          1,
          expect.stringMatching(new RegExp(`^error: The ${engine} engine needs .*\n$`)),
        ]);
      }
    });
    continue;
  }

  test(
    `the ${engine} engine keeps the contract, and its Figures 3 to 6 are the CPU's`,
    () => {
      const result = check("contract", "figures", "--quick", "--engine", engine);
      expectAllPassed(result);
      expect(result.stdout.match(/dB from the CPU's/g)).toHaveLength(6);
    },
    SLOW,
  );

  test(
    `figures and training on ${engine} record it, and say what stayed on the CPU`,
    () => {
      const run = (name, ...args) =>
        node(`../../apps/experiments/dist/${name}.js`, ...args, "--engine", engine, "--out", folder);
      expect(run("figures", "fig3a", "--signals", "2").stderr).toMatch(
        new RegExp(`Engine: ${engine} .* On the CPU: the support oracle`),
      );
      expect(readFileSync(join(folder, "fig3a.csv"), "utf8")).toContain(`,${engine},`);
      run("train", "paper-uamp-sbl", "--epochs", "1", "--samples", "125");
      const { provenance } = JSON.parse(readFileSync(join(folder, "paper-uamp-sbl.json"), "utf8")).content;
      expect(provenance).toMatchObject({ engine, device: expect.any(String) });
    },
    SLOW,
  );
}

if (process.env.SPARSETUNE_TEST_TOOLKITS) {
  test(
    "the cuda engine keeps the contract on the emulator",
    () => {
      expectAllPassed(node(...EMULATOR, "dist/gpu-check.js", "contract"));
    },
    SLOW,
  );
} else test.todo("skipped: the contract on the emulator, which needs SPARSETUNE_TEST_TOOLKITS");

if (process.platform === "linux" && process.arch === "x64" && !process.config.variables.node_shared) {
  test(
    "the packed check is under 50 MB, and runs with no Node on the path",
    () => {
      const pack = join(folder, "pack");
      expect(check("--pack", pack).status).toBe(0);
      const sizes = readdirSync(pack, { recursive: true }).map((file) => statSync(join(pack, file)).size);
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(50e6);

      const tools = join(folder, "tools");
      mkdirSync(tools);
      spawnSync("sh", [
        "-c",
        'for tool in sh dirname mktemp gzip chmod rm; do ln -s "$(command -v $tool)" "$0"; done',
        tools,
      ]);
      const run = (...args) =>
        spawnSync(join(tools, "sh"), [join(pack, "run"), ...args], { encoding: "utf8", env: { PATH: tools } });
      expect(run("speed", "--quick", "--engine", "cpu").stdout.match(/ms \(/g)).toHaveLength(4);
      if (absence("cuda")) expect(run().stderr).toMatch(/^error: The cuda engine needs/);
    },
    SLOW,
  );

  test("a folder of other files is not packed into", () => {
    writeFileSync(join(folder, "notes.txt"), "");
    expect(check("--pack", folder).stderr).toContain("holds other files");
  });
}
