import { formatNumber } from "../chart";
import type { Panel } from "../panel";
import { drawImprovement, drawPosterior } from "./charts";
import type { Problem, runStudy, Study } from "./study";

export function startOptimizer(panel: Panel): void {
  const run = panel.connect<typeof runStudy>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  const count = panel.field("count");

  panel.form.addEventListener("input", ({ target }) => {
    if (target !== count) count.value = count.min;
  });
  const rerun = panel.follow(async () => {
    const study = await run({
      formula: panel.field("formula").value,
      low: panel.field("low").valueAsNumber,
      high: panel.field("high").valueAsNumber,
      direction: panel.field("direction").value as Problem["direction"],
      count: count.valueAsNumber,
    });
    panel.show(() => {
      drawPosterior(panel.find("#posterior"), study);
      drawImprovement(panel.find("#improvement"), study);
    });
    panel.say(summarize(study));
    panel.find("button").ariaDisabled = String(count.value === count.max);
  });
  panel.form.addEventListener("submit", () => {
    count.stepUp();
    rerun();
  });
}

function summarize({ trials, best, next }: Study): string {
  const failures = trials.filter(({ status }) => status === "failed").length;
  return [
    `${trials.length} trials.`,
    failures > 0 ? `${failures} failed, because f is not a finite real number there.` : "",
    best ? `Best: f(${formatNumber(best.x)}) = ${formatNumber(best.value)}.` : "",
    `Next: x = ${formatNumber(next)}.`,
  ].join(" ");
}
