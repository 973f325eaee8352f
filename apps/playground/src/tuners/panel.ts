import { select } from "d3-selection";
import type { Panel } from "../panel";
import { drawErrors, drawSignal } from "./charts";
import { ITERATIONS, METHOD_NAMES, METHODS, type MethodName } from "./methods";
import type { Frame } from "./race";
import type { RaceWorker } from "./worker";

/** The solvers are faster than the eye, so each iteration stays for this long. */
const FRAME_MS = 40;

export function startTuners(panel: Panel): void {
  const worker = panel.connect<RaceWorker>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  const isStill = matchMedia("(prefers-reduced-motion: reduce)");
  let shown: readonly Frame[] = [];
  let seed = 1;

  const cards = select(panel.find("fieldset")).selectAll().data(METHOD_NAMES).join("label").attr("class", String);
  cards
    .append("input")
    .attr("type", "radio")
    .attr("name", "method")
    .attr("value", String)
    .property("checked", (name) => name === "learned")
    .on("change", draw);
  cards.append((name) => document.createTextNode(` ${METHODS[name]} `) as never);
  const errors = cards.append("span");

  function draw(): void {
    const last = shown.at(-1);
    if (!last) return;
    drawErrors(panel.find("#errors"), shown);
    drawSignal(panel.find("#signal"), last, panel.find<HTMLInputElement>(":checked").value as MethodName);
    errors.text((name) => `${last.methods[name].error.toFixed(1).replace("-", "−")} dB`);
  }

  const rerun = panel.follow(async (isStale) => {
    const [snr, percent, shape] = ["snr", "percent", "shape"].map((name) => panel.field(name).valueAsNumber);
    await worker.start({ snr, sparsity: percent / 100, shape, seed });
    panel.say("Iterating…");
    const frames: Frame[] = [];
    while (frames.length < ITERATIONS && !isStale()) {
      const pause = isStill.matches ? undefined : new Promise((resolve) => setTimeout(resolve, FRAME_MS));
      frames.push(await worker.step());
      if (pause || frames.length === ITERATIONS) {
        shown = frames;
        panel.show(draw);
      }
      await pause;
    }
    if (!isStale()) panel.say(`Finished ${ITERATIONS} iterations.`);
  });
  panel.form.addEventListener("submit", () => {
    seed++;
    rerun();
  });
}
