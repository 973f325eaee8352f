import { bernoulliGaussian, drawSamples, iidMatrix } from "@sparsetune/simulator";
import { cross, mean, range } from "d3-array";
import { PAPER, tunersAndRivals } from "../beyond/methods";
import type { Figure } from "../figure";
import { errorsOf } from "../lab/curves";
import { ORACLE } from "../output/curve-chart";
import { asPrinted, N, SEEDS } from "../paper/setup";

const TENTHS = range(1, 10).map((tenth) => tenth / 10);
const SNR = 60;
/** −30 dB */
const SUCCESS = 1e-3;

const figure: Figure = {
  title: "Phase transition: the share of signals that are recovered to −30 dB",
  slow: true,
  async draw(lab) {
    const count = lab.signals(20);
    const methods = tunersAndRivals(lab, PAPER, ORACLE)
      .set("OMP", { solver: "omp" })
      .set("SBL, empirical rule", asPrinted("sbl", "empirical"));
    const cells = cross(TENTHS, TENTHS, async (ratio, load) => {
      const a = iidMatrix(Math.round(ratio * N), N, { seed: SEEDS.figures });
      const samples = drawSamples(a, { signal: bernoulliGaussian(ratio * load), snr: SNR, seed: SEEDS.figures, count });
      const errors = await errorsOf(lab, methods, { a, samples });
      return [...errors].map(([method, { data }]) => ({
        method,
        ratio,
        load,
        success: mean(data, (error) => Number(error < SUCCESS)) as number,
      }));
    });
    const rows = (await Promise.all(cells)).flat();
    return {
      rows,
      notes: [
        `N = ${N}, i.i.d. matrices, SNR ${SNR} dB, ${count} signals a cell. Both tuners run in UAMP-SBL. SBL is told the noise.`,
      ],
      chart: {
        data: { values: rows },
        width: 190,
        height: 190,
        mark: "rect",
        encoding: {
          facet: { field: "method", title: null, columns: 3, header: { labelFontSize: 13 } },
          x: { field: "ratio", title: "M / N" },
          y: { field: "load", title: "Non-zeros / M", sort: "descending" },
          color: { field: "success", type: "quantitative", title: "Recovered", scale: { scheme: "viridis" } },
        },
      },
    };
  },
};

export default figure;
