// The contract suite on every engine that is present, through the command that users run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { absence, check, expectAllPassed, folder, node, SLOW } from "./commands";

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
