// The two halves joined: the optimizer tunes SBL's fixed ε and η, which the tuners make needless.
import { minimize, real } from "@sparsetune/bayesopt";
import { decibels } from "@sparsetune/recovery";
import { bernoulliGaussian, drawSamples } from "@sparsetune/simulator";
import { mean } from "d3-array";
import { LEARNED } from "../beyond/methods";
import type { Figure } from "../figure";
import { byIteration, compare, errorsOf } from "../lab/curves";
import type { Method } from "../lab/methods";
import { curveChart, EMPIRICAL, ORACLE } from "../output/curve-chart";
import { describeSignals } from "../paper/comparison";
import { asPrinted, correlated, SEEDS } from "../paper/setup";

const SPACE = { shape: real(1e-4, 3, { log: true }), rate: real(1e-10, 1e-1, { log: true }) };
const [BUDGET, PILOT_SIGNALS, SNR] = [20, 48, 15];

const figure: Figure = {
  title: `SBL with ε and η set by the optimizer, at ${SNR} dB, correlated matrix, ρ = 0.1`,
  onCpu: "the Gaussian process",
  async draw(lab) {
    const a = correlated(SEEDS.figures);
    const draw = (seed: number, count: number) =>
      drawSamples(a, { signal: bernoulliGaussian(0.1), snr: SNR, seed, count });
    const count = lab.signals(200);
    const pilot = draw(SEEDS.pilot, Math.min(count, PILOT_SIGNALS));
    const { best } = await minimize(
      async ({ shape, rate }) =>
        decibels(mean((await lab.errors({ a, samples: pilot, method: asPrinted("sbl", shape, rate) })).data) as number),
      SPACE,
      { budget: BUDGET, seed: 1 },
    );
    const { shape, rate } = best.params;

    const methods = new Map<string, Method>([
      [LEARNED, asPrinted("sbl", "learned")],
      [EMPIRICAL, asPrinted("sbl", "empirical")],
      ["Optimized ε and η", asPrinted("sbl", shape, rate)],
      ["ε = η = 1e-4", asPrinted("sbl", 1e-4, 1e-4)],
      [ORACLE, { solver: "oracle" }],
    ]);
    const points = compare(
      await errorsOf(lab, methods, { a, samples: draw(SEEDS.figures, count), trace: true }),
      EMPIRICAL,
    );
    const rows = byIteration(points);
    const found = `In ${BUDGET} trials on ${pilot.x.rows} other signals, the optimizer chose ε = ${shape.toPrecision(2)} and η = ${rate.toExponential(1)}.`;
    return {
      rows,
      chart: curveChart(rows, { field: "iteration", title: "Iteration" }),
      notes: [describeSignals(count), found],
    };
  },
};

export default figure;
