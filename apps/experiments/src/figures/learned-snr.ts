import { bernoulliGaussian, drawSamples } from "@sparsetune/simulator";
import { cross } from "d3-array";
import { tunersAndRivals } from "../beyond/methods";
import type { Figure } from "../figure";
import { compare, errorsOf } from "../lab/curves";
import { curveChart, EMPIRICAL } from "../output/curve-chart";
import { describeSignals } from "../paper/comparison";
import { iid, SEEDS } from "../paper/setup";

const figure: Figure = {
  title: "The learned tuner and recover against the SNR, i.i.d. matrix",
  slow: true,
  async draw(lab) {
    const [a, count] = [iid(SEEDS.figures), lab.signals(250)];
    const points = cross([0.1, 0.3], [10, 20, 30, 40, 50], async (sparsity, snr) => {
      const samples = drawSamples(a, { signal: bernoulliGaussian(sparsity), snr, seed: SEEDS.figures, count });
      const [methods] = compare(await errorsOf(lab, tunersAndRivals(lab), { a, samples }), EMPIRICAL);
      return methods.map((point) => ({ panel: `ρ = ${sparsity}`, snr, ...point }));
    });
    const rows = (await Promise.all(points)).flat();
    return { rows, chart: curveChart(rows, { field: "snr", title: "SNR (dB)" }), notes: [describeSignals(count)] };
  },
};

export default figure;
