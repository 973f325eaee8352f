import { bernoulliGaussian, drawSamples, iidMatrix } from "@sparsetune/simulator";
import { PAPER, tunersAndRivals } from "../beyond/methods";
import type { Figure, Row } from "../figure";
import { type CurvePoint, compare, errorsOf } from "../lab/curves";
import { curveChart, EMPIRICAL } from "../output/curve-chart";
import { SEEDS } from "../paper/setup";

const SIZES = [50, 100, 200, 500, 1000, 2000, 5000];

const figure: Figure = {
  title: "One learned tuner at every size: M = N / 2, ρ = 0.1, SNR 30 dB, i.i.d. matrix",
  slow: true,
  async draw(lab) {
    const rows: (CurvePoint & Row)[] = [];
    // One size at a time, since the largest matrix takes 100 MB in each worker.
    for (const size of SIZES) {
      const a = iidMatrix(size / 2, size, { seed: SEEDS.figures });
      const count = Math.max(2, Math.round((lab.signals(1000) * SIZES[0]) / size));
      const samples = drawSamples(a, { signal: bernoulliGaussian(0.1), snr: 30, seed: SEEDS.figures, count });
      const [points] = compare(await errorsOf(lab, tunersAndRivals(lab, PAPER), { a, samples }), EMPIRICAL);
      rows.push(...points.map((point) => ({ size, signals: count, ...point })));
    }
    return {
      rows,
      chart: curveChart(rows, { field: "size", title: "N", type: "log" }),
      notes: [
        `From ${rows[0].signals} signals at N = 50 down to ${rows.at(-1)?.signals} at N = 5,000. The tuner was trained on N from 32 to 200.`,
      ],
    };
  },
};

export default figure;
