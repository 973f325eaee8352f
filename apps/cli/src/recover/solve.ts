import { rowRange, stackRows } from "@sparsetune/linalg";
import { type ComplexVector, prepare, uampSbl } from "@sparsetune/recovery";
import type { Tuner } from "@sparsetune/tuner";
import { mapParts, type NumericArray, toOperand } from "../files/array";
import { announceFit, startProgress } from "../terminal/progress";

/** What was found for one signal. UAMP-SBL gives no error bars, and so no support. */
export interface Estimate {
  readonly x: Float64Array | ComplexVector;
  readonly std?: Float64Array;
  readonly support?: readonly number[];
  readonly noiseVariance: number;
  readonly method: string;
  readonly prior?: string;
  readonly approximate?: boolean;
  readonly status: string;
  readonly iterations: number;
}

export interface SolveOptions {
  readonly noiseVariance?: number;
  readonly joint?: boolean;
  readonly tuner?: Tuner;
}

type Operand = ReturnType<typeof toOperand>;

interface Method {
  each(ys: Operand): Promise<Estimate[]>;
  joint(ys: Operand): Omit<Estimate, "x"> & { x: Estimate["x"][] };
}

/** Signals go in batches that grow until one takes this long, so that progress costs little. */
const BATCH_MS = 2000;

/** One estimate for each row of `ys`. */
export async function solve(a: NumericArray, ys: NumericArray, options: SolveOptions): Promise<Estimate[]> {
  announceFit(a.re);
  const method = methodFor(toOperand(a), options);
  if (options.joint) {
    const { x, ...shared } = method.joint(toOperand(ys));
    return x.map((own) => ({ x: own, ...shared }));
  }
  const progress = startProgress();
  const estimates: Estimate[] = [];
  for (let size = 8; estimates.length < ys.re.rows; ) {
    const [first, started] = [estimates.length, performance.now()];
    const batch = mapParts(ys, (part) => rowRange(part, first, first + size));
    for (const estimate of await method.each(toOperand(batch))) estimates.push(estimate);
    if (performance.now() - started < BATCH_MS) size = Math.min(2 * size, 4096);
    if (estimates.length < ys.re.rows) progress.update(`Recovered ${estimates.length} of ${ys.re.rows} signals`);
  }
  progress.end();
  return estimates;
}

function methodFor(a: Operand, { noiseVariance, tuner }: SolveOptions): Method {
  if (!tuner) {
    const prepared = prepare(a, { noiseVariance });
    return { each: prepared.recoverManyAsync, joint: prepared.recoverJoint };
  }
  const solver = uampSbl(a, { tuner, noiseVariance });
  function toEstimate<X>({ x, noiseVariance, status, iterations }: Omit<Estimate, "x" | "method"> & { x: X }) {
    if (status === "diverged") throw new Error("UAMP-SBL diverged on this matrix. Leave out --tuner");
    return { x, noiseVariance, method: "uamp-sbl", status, iterations };
  }
  return {
    each: async (ys) => (await solver.solveManyAsync(ys)).map(toEstimate),
    joint: (ys) => toEstimate(solver.solveJoint(ys)),
  };
}

/** The vectors as the rows of an array. */
export function stack(vectors: readonly Estimate["x"][]): NumericArray {
  if (vectors[0] instanceof Float64Array) return { re: stackRows(vectors as Float64Array[]) };
  const complex = vectors as ComplexVector[];
  return { re: stackRows(complex.map(({ re }) => re)), im: stackRows(complex.map(({ im }) => im)) };
}
