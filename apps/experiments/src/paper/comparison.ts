import type { Matrix } from "@sparsetune/linalg";
import { bernoulliGaussian, drawSamples, type Samples } from "@sparsetune/simulator";
import { type CurvePoint, compare, errorsOf } from "../lab/curves";
import type { Lab } from "../lab/lab";
import type { Method, SolverName } from "../lab/methods";
import { EMPIRICAL, ORACLE } from "../output/curve-chart";
import { bestConstants, meanHeight } from "./best-constant";
import { asPrinted, SEEDS } from "./setup";

const SIGNALS: Record<SolverName, number> = { "uamp-sbl": 2000, sbl: 250 };
/** The signals that choose the best constant, shared out over a plot's SNRs. */
const PILOT_SIGNALS: Record<SolverName, number> = { "uamp-sbl": 1500, sbl: 200 };

/** Just above the best constant, UAMP-SBL collapses on a few signals in a thousand, which a pilot can miss. */
const SLACK_DB = 0.2;

export interface Setting {
  readonly solver: SolverName;
  readonly a: Matrix;
  readonly sparsity: number;
  readonly snrs: readonly number[];
  readonly trace?: boolean;
}

export interface Comparison {
  /** By SNR, then by iteration, then by method. */
  readonly points: CurvePoint[][][];
  readonly constant: number;
  readonly signals: number;
}

/** Runs the paper's methods, the oracle and the best constant ε on the same signals. */
export async function compareTuners(lab: Lab, { solver, a, sparsity, snrs, trace }: Setting): Promise<Comparison> {
  const draw = (snr: number, seed: number, count: number, first = 0): Samples =>
    drawSamples(a, { signal: bernoulliGaussian(sparsity), snr, seed, count, first });
  const signals = lab.signals(SIGNALS[solver]);
  const pilotSize = Math.ceil(Math.min(5 * signals, PILOT_SIGNALS[solver]) / snrs.length);
  const pilot = snrs.map((snr, index) => draw(snr, SEEDS.pilot, pilotSize, index * pilotSize));
  const [constant] = await bestConstants(lab, solver, a, pilot, [meanHeight], SLACK_DB);

  const methods = new Map<string, Method>([
    ["Paper's network", asPrinted(solver, lab.weights(solver))],
    [EMPIRICAL, asPrinted(solver, "empirical")],
    ["Best constant ε", asPrinted(solver, constant)],
  ]);
  if (solver === "sbl") {
    methods.set("ε = 1e-4, η = 0", asPrinted(solver, 1e-4, 0));
    methods.set("ε = 1e-4, η = 1e-4", asPrinted(solver, 1e-4, 1e-4));
  }
  methods.set(ORACLE, { solver: "oracle" });

  const points = await Promise.all(
    snrs.map(async (snr) =>
      compare(await errorsOf(lab, methods, { a, samples: draw(snr, SEEDS.figures, signals), trace }), EMPIRICAL),
    ),
  );
  return { points, constant, signals };
}

export function describeSignals(signals: number): string {
  return `${signals.toLocaleString("en")} signals a point, the same for every method. Bands are 95% bootstrap intervals.`;
}
