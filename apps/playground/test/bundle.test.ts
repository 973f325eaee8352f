import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { describeInChromium, VITE } from "./browser";
import { computeNumbers } from "./consumer/numbers";

const SITE = "test/consumer";
let build: SpawnSyncReturns<string>;

beforeAll(() => {
  build = spawnSync(process.execPath, [VITE, "build"], { cwd: SITE, encoding: "utf8" });
});

test("Vite bundles the libraries with no configuration, no warning and nothing of Node's", () => {
  expect(build).toMatchObject({ status: 0, stderr: "" });
  const [script, ...others] = readdirSync(`${SITE}/dist/assets`);
  expect(others).toEqual([]);
  const code = readFileSync(`${SITE}/dist/assets/${script}`, "utf8");
  expect(code.match(/browser-external|["'`]node:|koffi|piscina/g)).toBeNull();
});

describeInChromium("the bundled libraries", SITE, (open) => {
  test("give Node's numbers on the main thread", async () => {
    const found = await (await open()).evaluate("computeNumbers()");
    const expected = await computeNumbers();
    expect(found.blas).toMatch(/wasm|webassembly/i);
    expect(found.numbers.operator[9]).toBeCloseTo(1, 4);
    for (const [name, values] of Object.entries(expected.numbers)) {
      // Versions of V8 round exp and log differently, and a search magnifies that.
      const digits = name === "minimize" ? 3 : 6;
      expect({ [name]: found.numbers[name] }).toEqual({ [name]: values.map((value) => expect.closeTo(value, digits)) });
    }
  });
});
