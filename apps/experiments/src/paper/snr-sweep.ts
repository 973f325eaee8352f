import type { Figure } from "../figure";
import type { SolverName } from "../lab/methods";
import { curveChart } from "../output/curve-chart";
import { compareTuners, describeSignals } from "./comparison";
import { iid, SEEDS, SOLVER_NAMES } from "./setup";

/** Closer together at the low end, where the methods differ most. */
const SNRS = [10, 15, 20, 30, 40, 50];

/** NMSE after the last iteration against the SNR, on an i.i.d. matrix: Figures 5 and 6. */
export function snrFigure(label: string, solver: SolverName, sparsities: readonly number[]): Figure {
  return {
    title: `${label}: ${SOLVER_NAMES[solver]} against the SNR, i.i.d. matrix`,
    async draw(lab) {
      const a = iid(SEEDS.figures);
      const panels = await Promise.all(
        sparsities.map((sparsity) => compareTuners(lab, { solver, a, sparsity, snrs: SNRS })),
      );
      const rows = panels.flatMap(({ points }, panel) =>
        points.flatMap(([methods], at) =>
          methods.map((point) => ({ panel: `ρ = ${sparsities[panel]}`, snr: SNRS[at], ...point })),
        ),
      );
      const constants = panels.map(({ constant }, panel) => `ε = ${constant} at ρ = ${sparsities[panel]}`);
      return {
        rows,
        chart: curveChart(rows, { field: "snr", title: "SNR (dB)" }),
        notes: [
          describeSignals(panels[0].signals),
          `The best constant is ${constants.join(" and ")}, chosen on other signals.`,
        ],
      };
    },
  };
}
