// recover beside every other method, on easy and hard matrices.
import { type Matrix, row } from "@sparsetune/linalg";
import { decibels } from "@sparsetune/recovery";
import {
  bernoulliGaussian,
  correlatedMatrix,
  drawSamples,
  illConditionedMatrix,
  lowRankMatrix,
  nonZeroMeanMatrix,
} from "@sparsetune/simulator";
import { cross, min, sum } from "d3-array";
import { LEARNED, PAPER, RECOVER, tunersAndRivals } from "../beyond/methods";
import type { Figure } from "../figure";
import { errorsOf } from "../lab/curves";
import { ORACLE } from "../output/curve-chart";
import { asPrinted, correlated, iid, M, N, SEEDS } from "../paper/setup";

const seed = SEEDS.figures;

type Case = readonly [name: string, make: () => Matrix, sparsity: number, snr: number];

const CASES: readonly Case[] = [
  ...[50, 15].map((snr): Case => ["correlated 0.1", () => correlated(seed), 0.1, snr]),
  ...cross([0.1, 0.2, 0.3], [10, 30, 50], (sparsity, snr): Case => ["i.i.d.", () => iid(seed), sparsity, snr]),
  ["correlated 0.9", () => correlatedMatrix(M, N, { seed, correlation: 0.9 }), 0.1, 50],
  ["mean 10", () => nonZeroMeanMatrix(M, N, { seed, mean: 10 }), 0.1, 50],
  ["rank 0.6 M", () => lowRankMatrix(M, N, { seed, rank: 0.6 * M }), 0.1, 50],
  ["condition 1e4", () => illConditionedMatrix(M, N, { seed, condition: 1e4 }), 0.1, 50],
];

const figure: Figure = {
  title: "Pooled NMSE on easy and hard matrices, relative to the best published method in each row",
  slow: true,
  async draw(lab) {
    const count = lab.signals(500);
    const methods = tunersAndRivals(lab, PAPER)
      .set("UAMP-SBL, ε = 0.5", asPrinted("uamp-sbl", 0.5))
      .set("SBL, empirical rule", asPrinted("sbl", "empirical"))
      .set("SBL, ε = 1e-4", asPrinted("sbl", 1e-4));
    const cases = CASES.map(async ([name, make, sparsity, snr]) => {
      const a = make();
      const samples = drawSamples(a, { signal: bernoulliGaussian(sparsity), snr, seed, count });
      const energies = Array.from({ length: count }, (_, i) => sum(row(samples.x, i), (value) => value * value));
      const levels = [...(await errorsOf(lab, methods, { a, samples }))].map(([method, { data }]) => ({
        method,
        nmse: decibels(sum(data, (error, i) => error * energies[i]) / sum(energies)),
      }));
      const best = min(levels, ({ method, nmse }) =>
        [ORACLE, RECOVER, LEARNED].includes(method) ? undefined : nmse,
      ) as number;
      return levels.map((level) => ({
        problem: `${name}, ρ = ${sparsity}, ${snr} dB`,
        ...level,
        behind: level.nmse - best,
      }));
    });
    const rows = (await Promise.all(cases)).flat();
    const method = { field: "method", title: null };
    return {
      rows,
      notes: [
        `80 × 100, ${count.toLocaleString("en")} signals a row. SBL is told the noise variance. Both tuners run in UAMP-SBL.`,
      ],
      chart: {
        data: { values: rows.filter(({ method }) => method !== ORACLE) },
        width: 560,
        height: 420,
        mark: { type: "point", filled: true, opacity: 0.85 },
        encoding: {
          x: {
            field: "behind",
            type: "quantitative",
            title: "Decibels behind (lower is better)",
            scale: { type: "symlog" },
            axis: { values: [-5, -2, -1, 0, 1, 2, 5, 10, 20, 50] },
          },
          y: { field: "problem", title: null, sort: null, axis: { grid: true, labelLimit: 300 } },
          color: method,
          shape: method,
          size: { condition: { test: `datum.method === "${RECOVER}"`, value: 170 }, value: 55 },
        },
      },
    };
  },
};

export default figure;
