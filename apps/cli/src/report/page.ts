import { type CompleteTrial, type FinishedTrial, Optimizer, type Space, type Trial } from "@sparsetune/bayesopt";
import { toSvg } from "@sparsetune/plots";
import type { TopLevelSpec } from "vega-lite";
import { boundNotes } from "../optimize/bounds";
import type { Header } from "../optimize/journal-format";
import { comparison, countTrials, finishedTrials } from "../optimize/result";
import { showValue } from "../optimize/space";
import { startProgress } from "../terminal/progress";
import { rounded } from "../terminal/text";
import { importanceChart, progressChart, resultAxis, sliceChart } from "./charts";
import { html, Markup, table } from "./html";

/** A slice shows an even sample of this many trials at most, so that a long run's page stays small. */
const MOST_DOTS = 500;

const STYLE = new Markup(`
body { font: 16px/1.5 system-ui, sans-serif; color: #222; background: white; max-width: 60em; margin: 2em auto; padding: 0 1em }
h1, h3, p { overflow-wrap: anywhere } h2 { margin: 1.6em 0 0.3em } h3 { margin: 0; font-size: 1em }
svg { max-width: 100%; height: auto } figure { margin: 0 }
.slices { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(26em, 100%), 1fr)); gap: 1em }
.scroll { overflow-x: auto } table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: 0.2em 1.4em 0.2em 0; border-bottom: 1px solid #ddd; vertical-align: top }
.note { border-left: 4px solid #D55E00; background: #fdf3ec; padding: 0.5em 1em } .key { color: #555; margin: 0.4em 0 }
`);

export async function reportPage(name: string, header: Header, all: readonly Trial[]): Promise<string> {
  const { space, direction, seed } = header;
  const optimizer = new Optimizer(space, { direction, seed, trials: all });
  const trials = finishedTrials(optimizer);
  const { best } = optimizer;
  const findings = best
    ? await findingsOf(optimizer, header, best)
    : html`<p class="note">No trial has succeeded yet, so there is nothing to draw.</p>`;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${name}: sparsetune report</title>
<style>${STYLE}</style>
<h1>${name}</h1>
<p>${countTrials(trials)} ${direction === "minimize" ? "Lower" : "Higher"} results are better.</p>
${findings}
<h2>Trials</h2>
${trialTable(space, trials)}
</html>
`.text;
}

async function findingsOf(optimizer: Optimizer, { space, direction }: Header, best: CompleteTrial): Promise<Markup> {
  const model = optimizer.model();
  const importance = model.importance();
  const trials = finishedTrials(optimizer);
  const complete = trials.filter((trial) => trial.status === "complete");
  const y = resultAxis(complete.map(({ value }) => value));
  const step = Math.ceil(complete.length / MOST_DOTS);
  const shown = [best, ...complete.filter((_, i) => i % step === 0)];

  const progress = startProgress();
  const slices: Markup[] = [];
  for (const [name, parameter] of Object.entries(space)) {
    const predictions = model.slice(name, { through: best.params });
    const chart = await draw(sliceChart({ name, parameter, predictions, trials: shown, best }, y));
    slices.push(html`<figure><h3>${name}</h3>${chart}</figure>\n`);
    progress.update(`Drawn ${slices.length} of ${Object.keys(space).length} slices`);
  }
  progress.end();

  return html`<h2>Best point</h2>
${table(comparison({ best, recommended: model.recommended, importance }))}
<p class="key">The prediction comes from a model of the trials, with a 95% interval. If results are noisy, trust it over a lucky trial.</p>
${boundNotes(space, best.params).map((note) => html`<p class="note">${note}</p>\n`)}
<h2>Progress</h2>
<p class="key">Dots are results, the line is the best so far, and crosses at the top are failed trials.</p>
<figure>${await draw(progressChart(trials, direction === "minimize" ? 1 : -1, y))}</figure>
<h2>Importance</h2>
<p class="key">Each parameter's share in how much the result varies over the space.</p>
<figure>${await draw(importanceChart(importance))}</figure>
<h2>Slices</h2>
<p class="key">The predicted result and its 95% interval, cut to the range of the results, as one parameter moves and the others
keep their best observed values. Grey dots are trials, in which the others differ. The orange one is the best.</p>
<div class="slices">${slices}</div>`;
}

async function draw(chart: TopLevelSpec): Promise<Markup> {
  return new Markup(await toSvg(chart, "", []));
}

function trialTable(space: Space, trials: readonly FinishedTrial[]): Markup {
  const names = Object.keys(space);
  const rows = trials.map((trial) => [
    String(trial.number),
    ...names.map((name) => showValue(trial.params[name])),
    trial.status === "complete" ? rounded(trial.value) : `Failed. ${trial.reason}`,
  ]);
  return table([["trial", ...names, "result"], ...rows]);
}
