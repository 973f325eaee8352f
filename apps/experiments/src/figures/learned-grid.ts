import { bernoulliGaussian, drawSamples } from "@sparsetune/simulator";
import { cross } from "d3-array";
import { LEARNED, PAPER, RECOVER, tunersAndRivals, VAMP } from "../beyond/methods";
import type { Figure } from "../figure";
import { compare, errorsOf } from "../lab/curves";
import { EMPIRICAL, ORACLE } from "../output/curve-chart";
import { correlated, SEEDS } from "../paper/setup";

const figure: Figure = {
  title: "The learned tuner's gain over the paper's network, in decibels of NMSE",
  slow: true,
  async draw(lab) {
    const [a, count] = [correlated(SEEDS.figures), lab.signals(2000)];
    const methods = tunersAndRivals(lab, EMPIRICAL, VAMP, RECOVER, ORACLE);
    const cells = cross([0.1, 0.2, 0.3, 0.4, 0.5], [10, 20, 30, 40, 50], async (sparsity, snr) => {
      const samples = drawSamples(a, { signal: bernoulliGaussian(sparsity), snr, seed: SEEDS.figures, count });
      const [points] = compare(await errorsOf(lab, methods, { a, samples }), PAPER);
      return points.filter(({ method }) => method === LEARNED).map((point) => ({ sparsity, snr, ...point }));
    });
    const rows = (await Promise.all(cells)).flat();
    const gain = { field: "gain", type: "quantitative" } as const;
    return {
      rows,
      notes: [`UAMP-SBL after 50 iterations, on the paper's grid, with ${count.toLocaleString("en")} signals a cell.`],
      chart: {
        data: { values: rows },
        width: 420,
        height: 280,
        encoding: {
          x: { field: "snr", title: "SNR (dB)", axis: { labelAngle: 0 } },
          y: { field: "sparsity", title: "ρ" },
        },
        layer: [
          {
            mark: "rect",
            encoding: {
              color: { ...gain, title: "Gain (dB)", scale: { scheme: "redblue", domain: [-4, 4], clamp: true } },
            },
          },
          { mark: { type: "text", fontSize: 13 }, encoding: { text: { ...gain, format: "+.2f" } } },
        ],
      },
    };
  },
};

export default figure;
