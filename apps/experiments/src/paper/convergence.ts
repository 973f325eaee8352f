import type { Figure } from "../figure";
import { byIteration } from "../lab/curves";
import type { SolverName } from "../lab/methods";
import { curveChart } from "../output/curve-chart";
import { compareTuners, describeSignals } from "./comparison";
import { correlated, SEEDS, SOLVER_NAMES } from "./setup";

const SPARSITY = 0.1;

/** NMSE against the iteration, on a correlated matrix: Figures 3 and 4. */
export function convergenceFigure(label: string, solver: SolverName, snr: number): Figure {
  return {
    title: `${label}: ${SOLVER_NAMES[solver]} at an SNR of ${snr} dB, correlated matrix, ρ = ${SPARSITY}`,
    async draw(lab) {
      const setting = { solver, a: correlated(SEEDS.figures), sparsity: SPARSITY, snrs: [snr], trace: true };
      const { points, constant, signals } = await compareTuners(lab, setting);
      const rows = byIteration(points[0]);
      return {
        rows,
        chart: curveChart(rows, { field: "iteration", title: "Iteration" }),
        notes: [describeSignals(signals), `The best constant is ε = ${constant}, chosen on other signals.`],
      };
    },
  };
}
