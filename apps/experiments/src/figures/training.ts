// Whether training adds anything: the trained network against three controls, on the paper's 10,000 test samples.
import { type Matrix, row, tabulate } from "@sparsetune/linalg";
import { decibels } from "@sparsetune/recovery";
import { paperDataset } from "@sparsetune/simulator";
import { saveTuner, untrainedPaperTuner } from "@sparsetune/tuner";
import { mean, sum } from "d3-array";
import type { TopLevelSpec } from "vega-lite";
import type { Figure, Row } from "../figure";
import { difference, inDecibels, interval, type Resampled, resampleMeans } from "../lab/bootstrap";
import { type Lab, stack } from "../lab/lab";
import type { SolverName, TunerChoice } from "../lab/methods";
import { bestConstants } from "../paper/best-constant";
import { asPrinted, correlated, N, SEEDS, SOLVER_NAMES } from "../paper/setup";

const TEST_SAMPLES = 10_000;
/** The samples, from a seed of their own, that choose each measure's best constant. */
const PILOT_SAMPLES: Record<SolverName, number> = { "uamp-sbl": 10_000, sbl: 2000 };

interface Measure {
  readonly name: string;
  /** A signal's term of the mean, from its relative error and its energy. */
  term(error: number, energy: number): number;
  finish(mean: Resampled): Resampled;
}

const MEASURES: readonly Measure[] = [
  { name: "Squared error (13)", term: (error, energy) => error * energy, finish: inDecibels },
  { name: "NMSE (14)", term: (error) => error, finish: inDecibels },
  { name: "Mean of decibels", term: decibels, finish: (level) => level },
];

function terms({ term }: Measure, errors: readonly Matrix[], groups: readonly { readonly x: Matrix }[]): Matrix {
  const energy = (group: number, i: number): number => sum(row(groups[group].x, i), (value) => value * value);
  return stack(errors.map(({ rows, data }, group) => tabulate(rows, 1, (i) => term(data[i], energy(group, i)))));
}

async function compareWithControls(lab: Lab, solver: SolverName): Promise<Row[]> {
  const a = correlated(SEEDS.training);
  const dataset = (samples: number, seed: number): ReturnType<typeof paperDataset> =>
    paperDataset(a, { seed, size: 125 * Math.ceil(samples / 25) });
  const { test } = dataset(lab.signals(TEST_SAMPLES), SEEDS.training);
  const pilot = dataset(Math.min(lab.signals(TEST_SAMPLES), PILOT_SAMPLES[solver]), SEEDS.pilot).test;
  const scores = MEASURES.map(
    (measure) => (errors: readonly Matrix[]) => mean(terms(measure, errors, pilot).data) as number,
  );
  const constants = await bestConstants(lab, solver, a, pilot, scores);

  const initial = saveTuner(untrainedPaperTuner(N, { seed: SEEDS.training }));
  const tuners = [...new Set<TunerChoice>([lab.weights(solver), initial, "empirical", ...constants])];
  const errors = await Promise.all(
    tuners.map((tuner) =>
      Promise.all(test.map((samples) => lab.errors({ a, samples, method: asPrinted(solver, tuner) }))),
    ),
  );
  return MEASURES.flatMap((measure, index) => {
    const level = (tuner: TunerChoice): Resampled =>
      measure.finish(resampleMeans(terms(measure, errors[tuners.indexOf(tuner)], test))[0]);
    const trained = level(tuners[0]);
    const controls = {
      "Its initialisation": initial,
      "Best constant": constants[index],
      "Empirical rule": "empirical",
    } as const;
    return Object.entries(controls).map(([control, tuner]) => {
      const { value, low, high } = interval(difference(level(tuner), trained));
      const shape = typeof tuner === "number" ? tuner : "";
      return {
        solver: SOLVER_NAMES[solver],
        measure: measure.name,
        control,
        shape,
        trained: trained.value,
        gain: value,
        gainLow: low,
        gainHigh: high,
      };
    });
  });
}

function chart(rows: readonly Row[]): TopLevelSpec {
  const gain = { type: "quantitative", title: "Gain of the trained network (dB)" } as const;
  const y = { field: "control", title: null, sort: null };
  return {
    data: { values: rows },
    facet: { row: { field: "measure", title: null, sort: null }, column: { field: "solver", title: null, sort: null } },
    spec: {
      width: 320,
      height: 110,
      layer: [
        { mark: { type: "rule", color: "black" }, encoding: { x: { datum: 0, ...gain } } },
        {
          mark: { type: "rule", strokeWidth: 3 },
          encoding: { x: { field: "gainLow", ...gain }, x2: { field: "gainHigh" }, y },
        },
        { mark: { type: "point", filled: true, size: 50 }, encoding: { x: { field: "gain", ...gain }, y } },
      ],
    },
  };
}

const figure: Figure = {
  title: "What training adds: the paper's network against three controls",
  slow: true,
  async draw(lab) {
    const rows = (await Promise.all([compareWithControls(lab, "uamp-sbl"), compareWithControls(lab, "sbl")])).flat();
    const notes = [
      `${(25 * Math.ceil(lab.signals(TEST_SAMPLES) / 25)).toLocaleString("en")} test samples. Bars are paired 95% bootstrap intervals.`,
      "Each measure has its own best constant, chosen on other samples.",
    ];
    return { rows, chart: chart(rows), notes };
  },
};

export default figure;
