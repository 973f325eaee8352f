import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { absence, check, folder, SLOW } from "./commands";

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
} else test.todo("skipped: packing, which needs a Node from nodejs.org for x86-64 Linux");
