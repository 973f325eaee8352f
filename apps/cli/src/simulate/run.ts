import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Matrix } from "@sparsetune/linalg";
import {
  correlatedMatrix,
  iidMatrix,
  illConditionedMatrix,
  lowRankMatrix,
  nonZeroMeanMatrix,
} from "@sparsetune/simulator";
import { expectToFit } from "../files/limits";
import { toNpy } from "../files/npy";
import { toDelimited } from "../output/delimited";
import { expectWritable, writeOutput } from "../output/write";
import { print, printJson } from "../terminal/print";
import { aligned, countOf, rounded } from "../terminal/text";
import { type DrawOptions, drawSignals } from "./signals";

const MATRICES = {
  iid: (m, n, seed) => iidMatrix(m, n, { seed }),
  correlated(m, n, seed) {
    expectToFit(Math.max(m, n) ** 2, `The correlation matrix for a side of ${Math.max(m, n)}`);
    return correlatedMatrix(m, n, { seed, correlation: 0.9 });
  },
  "ill-conditioned": (m, n, seed) => illConditionedMatrix(m, n, { seed, condition: 1e4 }),
  "non-zero-mean": (m, n, seed) => nonZeroMeanMatrix(m, n, { seed, mean: 10 }),
  "low-rank": (m, n, seed) => lowRankMatrix(m, n, { seed, rank: Math.ceil(0.6 * Math.min(m, n)) }),
} satisfies Record<string, (rows: number, columns: number, seed: number) => Matrix>;

interface SimulateOptions extends DrawOptions {
  readonly out: string;
  readonly format: "npy" | "csv";
  readonly force?: boolean;
  readonly rows: number;
  readonly columns: number;
  readonly signals: number;
  readonly matrix: keyof typeof MATRICES;
  readonly json?: boolean;
}

export async function runSimulate(options: SimulateOptions): Promise<void> {
  const { out, format, rows, columns, signals } = options;
  const paths = ["A", "y", "x"].map((name) => join(out, `${name}.${format}`));
  expectWritable(paths, []);
  expectToFit(rows * columns, `A ${rows} × ${columns} matrix`);
  const a = MATRICES[options.matrix](rows, columns, options.seed);
  const { x, y, noiseVariance } = drawSignals(a, signals, options);

  const asColumn = ({ data }: Matrix): Matrix => ({ rows: data.length, columns: 1, data });
  const arrays = [a, ...(signals === 1 ? [y, x].map(asColumn) : [y, x])];
  const contents = arrays.map((re) => (format === "npy" ? toNpy({ re }) : toDelimited({ re }, ",")));
  // The user did not choose these names, and real measurements may well have them.
  const other = paths.find((path, k) => !options.force && existsSync(path) && !readFileSync(path).equals(contents[k]));
  if (other) throw new Error(`${other} is there already. Choose another folder with --out, or replace it with --force`);
  for (const [k, path] of paths.entries()) await writeOutput(path, contents[k]);

  const descriptions = [
    `the ${rows} × ${columns} matrix`,
    `the measurements of ${countOf(signals, "signal")}, with noise of variance ${rounded(noiseVariance, 3)}`,
    "the true coefficients",
  ];
  if (options.json) printJson({ A: paths[0], y: paths[1], x: paths[2], noiseVariance });
  else print(aligned(paths.map((path, k) => [path, descriptions[k]])));
}
