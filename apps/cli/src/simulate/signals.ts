import type { Matrix } from "@sparsetune/linalg";
import {
  bernoulliGaussian,
  bernoulliHeavyTailed,
  bernoulliSigns,
  drawSamples,
  type Samples,
} from "@sparsetune/simulator";
import { expectToFit } from "../files/limits";
import { countOf } from "../terminal/text";

const LAWS = { gaussian: bernoulliGaussian, signs: bernoulliSigns, "heavy-tailed": bernoulliHeavyTailed };

export interface DrawOptions {
  readonly law: keyof typeof LAWS;
  readonly sparsity: number;
  readonly snr: number;
  readonly seed: number;
}

export function drawSignals(a: Matrix, count: number, { law, sparsity, snr, seed }: DrawOptions): Samples {
  expectToFit(count * Math.max(a.rows, a.columns), `A set of ${countOf(count, "signal")}`);
  return drawSamples(a, { signal: LAWS[law](sparsity), snr, seed, count });
}
