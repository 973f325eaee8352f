import { bernoulliGaussian, drawSamples } from "@sparsetune/simulator";
import { RECOVER, tunersAndRivals } from "../beyond/methods";
import type { Figure } from "../figure";
import { byIteration, compare, errorsOf } from "../lab/curves";
import { curveChart, EMPIRICAL } from "../output/curve-chart";
import { describeSignals } from "../paper/comparison";
import { correlated, SEEDS } from "../paper/setup";

const figure: Figure = {
  title: "The learned tuner in UAMP-SBL against the iteration, correlated matrix, ρ = 0.1",
  async draw(lab) {
    const [a, count] = [correlated(SEEDS.figures), lab.signals(1000)];
    const panels = [50, 15].map(async (snr) => {
      const samples = drawSamples(a, { signal: bernoulliGaussian(0.1), snr, seed: SEEDS.figures, count });
      const points = compare(
        await errorsOf(lab, tunersAndRivals(lab, RECOVER), { a, samples, trace: true }),
        EMPIRICAL,
      );
      return byIteration(points).map((point) => ({ panel: `SNR ${snr} dB`, ...point }));
    });
    const rows = (await Promise.all(panels)).flat();
    return {
      rows,
      chart: curveChart(rows, { field: "iteration", title: "Iteration" }),
      notes: [describeSignals(count)],
    };
  },
};

export default figure;
