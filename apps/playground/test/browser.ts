import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { type Browser, chromium } from "playwright-core";
import which from "which";

export const VITE = join(process.cwd(), "node_modules/vite/bin/vite.js");

/** Tests of a built site, which `open` shows in Chromium. A page that logs or throws an error fails its test. */
export function describeInChromium(name: string, site: string, body) {
  const executablePath = which.sync("chromium", { nothrow: true });
  if (!executablePath) return test.todo(`${name}: skipped, because chromium is not on PATH`);

  describe(name, () => {
    let server: ChildProcess;
    let browser: Browser;
    let address = "";
    const complaints = [];
    beforeAll(async () => {
      server = spawn(process.execPath, [VITE, "preview", "--host", "127.0.0.1", "--port", "0"], { cwd: site });
      let output = "";
      while (!address) {
        output += await once(server.stdout, "data");
        address = stripVTControlCharacters(output).match(/http:\S+\//)?.[0] ?? "";
      }
      browser = await chromium.launch({ executablePath });
    });
    afterEach(async () => {
      for (const context of browser.contexts()) await context.close();
      expect(complaints.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      server.kill();
      await browser?.close();
    });

    body(async function open(options = {}) {
      const page = await browser.newPage(options);
      page.on("pageerror", (error) => complaints.push(error.message));
      page.on("console", (message) => complaints.push(message.text()));
      await page.goto(address);
      return page;
    });
  });
}
