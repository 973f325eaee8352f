import { readFileSync } from "node:fs";
import { measureRun, parseLog, randomSearch, sparsetune, suites } from "@sparsetune/bench-bayesopt";
import { quantile, range } from "d3-array";
import type { Figure, Row } from "../figure";
import { COLOURS } from "../output/curve-chart";

const SEEDS = 20;
/** From `pnpm bench:bayesopt standard --contenders optuna-gp --log FILE`, which needs Python. */
const OPTUNA_LOG = new URL("../../logs/optuna.jsonl", import.meta.url);
/** A logarithmic axis cannot show zero. */
const LEAST_REGRET = 1e-9;

function quartiles(problem: string, method: string, runs: readonly (readonly number[])[]): Row[] {
  return runs[0].map((_, at) => {
    const [low, regret, high] = [0.25, 0.5, 0.75].map((share) =>
      Math.max(LEAST_REGRET, quantile(runs, share, (run) => run[at]) as number),
    );
    return { problem, method, evaluations: at + 1, regret, low, high };
  });
}

const figure: Figure = {
  title: "Regret of the best observed point against the number of evaluations",
  onCpu: "the Gaussian process",
  async draw() {
    const log = parseLog(readFileSync(OPTUNA_LOG, "utf8"));
    const rows: Row[] = [];
    for (const [name, problem] of Object.entries(suites.standard)) {
      for (const [method, contender] of Object.entries({ sparsetune: sparsetune(), "Random search": randomSearch() })) {
        const runs: (readonly number[])[] = [];
        for (const seed of range(SEEDS)) runs.push((await measureRun(contender, problem, seed)).regrets);
        rows.push(...quartiles(name, method, runs));
      }
      rows.push(
        ...quartiles(
          name,
          "Optuna GP",
          log.flatMap((run) => (run.problem === name && run.regrets ? [run.regrets] : [])),
        ),
      );
    }
    const y = {
      type: "quantitative",
      title: "Regret",
      scale: { type: "log" },
      axis: { format: ".0e", tickCount: 5 },
    } as const;
    return {
      rows,
      notes: [`Medians and quartiles over ${SEEDS} seeds. Optuna's runs are drawn from a stored log.`],
      chart: {
        data: { values: rows },
        facet: { field: "problem", title: null, header: { labelFontSize: 13 } },
        columns: 3,
        resolve: { scale: { x: "independent", y: "independent" } },
        spec: {
          width: 240,
          height: 190,
          encoding: {
            x: { field: "evaluations", type: "quantitative", title: "Evaluations" },
            color: { field: "method", title: null, scale: { range: COLOURS }, legend: { symbolOpacity: 1 } },
          },
          layer: [
            { mark: { type: "area", opacity: 0.2 }, encoding: { y: { field: "low", ...y }, y2: { field: "high" } } },
            { mark: "line", encoding: { y: { field: "regret", ...y } } },
          ],
        },
      },
    };
  },
};

export default figure;
