import { describeInChromium } from "./browser";

const STILL = { reducedMotion: "reduce" };

const settled = (page, id) => page.waitForSelector(`#${id}[aria-busy="false"]`);
const textOf = (page, selector) => page.locator(selector).textContent();

async function finalErrors(page) {
  await settled(page, "tuners");
  const texts = await page.locator("fieldset span").allTextContents();
  const [learned, paper, empirical, fixed, oracle] = texts.map((text) => Number.parseFloat(text.replace("−", "-")));
  return { learned, paper, empirical, fixed, oracle };
}

async function enter(page, fields) {
  await page.locator("#optimizer form").scrollIntoViewIfNeeded();
  for (const [name, value] of Object.entries(fields)) await page.fill(`[name="${name}"]`, String(value));
  await settled(page, "optimizer");
}

describeInChromium("the playground", ".", (open) => {
  test("draws the tuners an iteration at a time, and leaves mathjs unloaded", async () => {
    const page = await open();
    await page.evaluate(`{
      window.lengths = new Set();
      const count = () => lengths.add(document.querySelector("#errors .learned").getAttribute("d").split("L").length);
      new MutationObserver(count).observe(document.querySelector("#errors"), { childList: true });
    }`);
    await page.getByRole("button", { name: "New signals" }).click();
    const { learned, paper, empirical, fixed, oracle } = await finalErrors(page);
    expect(await page.evaluate("lengths.size")).toBe(50);
    expect(oracle).toBeLessThan(learned);
    expect(Math.max(learned, paper)).toBeLessThan(empirical);
    expect(empirical).toBeLessThan(fixed);
    expect(page.workers()).toHaveLength(1);
  });

  test("follows the sliders from the keyboard, and ends on the last setting", async () => {
    const page = await open(STILL);
    const before = await finalErrors(page);
    for (const key of ["Tab", "Home", "End"]) await page.keyboard.press(key);
    const clean = await finalErrors(page);
    expect(await textOf(page, '[data-shows="snr"]')).toBe("60 dB");
    expect(clean.oracle - before.oracle).toBeCloseTo(-30, 0);

    for (const key of ["Tab", "End", "Tab", "Tab", "Tab", "ArrowDown"]) await page.keyboard.press(key);
    expect((await finalErrors(page)).learned).toBeGreaterThan(clean.learned + 5);
    expect(await page.locator("#signal .paper").count()).toBe(1);
  });

  test("steps to a formula's minimum, at a phone's width", async () => {
    const page = await open({ ...STILL, viewport: { width: 360, height: 700 } });
    await enter(page, { formula: "(x - 2)^2 + 1" });
    const [, next] = (await textOf(page, "#optimizer .status")).match(/Next: x = (\S+)\./);
    await page.keyboard.press("Enter");
    await settled(page, "optimizer");
    expect(await page.locator("#posterior .trial").count()).toBe(4);
    expect(await textOf(page, "#optimizer .status")).toContain(`Best: f(${next})`);

    await enter(page, { count: 15 });
    const [, x] = (await textOf(page, "#optimizer .status")).match(/Best: f\((\S+)\)/);
    expect(Number(x)).toBeCloseTo(2, 1);
    for (const mark of ["#posterior .band", "#posterior .line.mean", "#improvement .line.improvement"])
      expect(await page.getAttribute(mark, "d")).toMatch(/^M[-\d.,LZ]{1000,}$/);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });

  test("explains a bad formula, keeps it as text, and goes on", async () => {
    const page = await open(STILL);
    for (const [formula, message] of [
      ["", "Type a formula"],
      ["x**2", "Write a power as x^2"],
      ["y + 1", "y is unknown"],
      ["ln(x)", "There is no function ln"],
      ["sin x", "Write sin(x)"],
      ["x(x + 1)", "Write a product"],
      ["sin(x, 2)", "Too many arguments"],
      ["max(1:1e12)", "one expression"],
      ["f(n) = f(n); f(x)", "one expression"],
      ['"<img src=x>"', "one expression"],
      ["<img src=x>", "cannot be read"],
      ["sqrt(-1 - x)", "no finite real value between 0 and 6"],
    ]) {
      await enter(page, { formula });
      expect(await textOf(page, "#optimizer .problem")).toContain(message);
    }
    expect(await page.locator("img").count()).toBe(0);
    await enter(page, { formula: "x", low: 7 });
    expect(await textOf(page, "#optimizer .problem")).toContain("From the lower");

    for (const formula of ["1e308 sin(x)", "(x - 3)!", "1 / (x - 3)"]) {
      await enter(page, { formula, low: 0 });
      expect(await textOf(page, "#optimizer .problem")).toBe("");
    }

    await enter(page, { formula: "sqrt(x - 3)", count: 10 });
    expect(await textOf(page, "#optimizer .problem")).toBe("");
    const failures = await page.locator("#posterior .failed").count();
    expect(await textOf(page, "#optimizer .status")).toContain(`${failures} failed`);
    expect(await page.locator("#posterior .trial").count()).toBe(10 - failures);
  });
});
