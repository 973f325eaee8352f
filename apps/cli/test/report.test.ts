import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { boundNotes } from "../src/optimize/bounds";
import { describeWith, useFolder } from "./shell";

const { path, read, refusal, run, write } = useFolder();

test("nearness to a bound is judged on a parameter's own scale", () => {
  const space = { rate: { type: "real", low: 1e-6, high: 1, log: true }, n: { type: "integer", low: 1, high: 500 } };
  expect(boundNotes(space, { rate: 1e-4, n: 2 })).toEqual([]);
  expect(boundNotes(space, { rate: 0.99, n: 1 }).join()).toMatch(/rate lies on its upper bound.*n lies on its lower/);
});

test("a run with no success still gets a page, which never replaces the journal", async () => {
  write("space.json", { x: { type: "real", low: 0, high: 1 } });
  await run("optimize space.json --budget 2 --journal run.jsonl -- false {x}");
  expect((await run("report run.jsonl")).stdout).toBe("run.html\n");
  expect(read("run.html")).toMatch(/No trial has succeeded.*Exit code 1/s);
  expect(await refusal("report run.jsonl --out run.jsonl")).toMatch(/is an input/);
});

describeWith("chromium", "the report in a browser", (executablePath) => {
  test("shows every chart and note, fetches nothing, and keeps names as text", async () => {
    const [name, value] = ['<img src=x onerror="alert(1)">', "</svg><script>alert(1)</script>"];
    write("space.json", {
      x: { type: "real", low: 1e-6, high: 1, log: true },
      [name]: { type: "choice", values: [value, "constructor", null] },
      fixed: { type: "integer", low: 3, high: 3 },
    });
    const script = 'if [ "$SPARSETUNE_TRIAL" = 2 ]; then echo "<b>no</b>"; else echo "$0"; fi';
    await run("optimize space.json --budget 16 --journal run.jsonl -- sh -c", script, "{x}");
    expect(await run("report run.jsonl")).toMatchObject({ code: 0, stderr: "" });

    const browser = await chromium.launch({ executablePath });
    try {
      const page = await browser.newPage({ viewport: { width: 400, height: 800 } });
      const events = [];
      for (const event of ["request", "console", "pageerror"]) page.on(event, () => events.push(event));
      await page.goto(pathToFileURL(path("run.html")).href);
      expect(events).toEqual(["request"]);
      expect(await page.locator("h2").allTextContents()).toEqual([
        "Best point",
        "Progress",
        "Importance",
        "Slices",
        "Trials",
      ]);
      expect(await page.locator("h3").allTextContents()).toEqual(["x", name, "fixed"]);
      expect(await page.locator("svg:visible").count()).toBe(5);
      expect(await page.locator("svg text").allTextContents()).toEqual(
        expect.arrayContaining([name, value, "constructor"]),
      );
      expect(await page.locator("img, script, b").count()).toBe(0);
      expect(await page.locator(".note").textContent()).toMatch(/x lies on its lower bound/);
      expect(await page.locator("table").last().textContent()).toContain("<b>no</b>");
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(400);
    } finally {
      await browser.close();
    }
  });
});
