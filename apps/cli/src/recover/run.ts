import { learnedTuner, loadTuner, type Tuner } from "@sparsetune/tuner";
import { type NumericArray, sizeOf } from "../files/array";
import { readJson } from "../files/json";
import { expectToFit } from "../files/limits";
import { readArray, splitName } from "../files/read";
import { readSignals, type SignalOptions } from "../files/signals";
import { plotWriter } from "../output/plot";
import { byExtension, expectWritable, writeOutput } from "../output/write";
import { note, print, printJson } from "../terminal/print";
import { countOf } from "../terminal/text";
import { plotRecovery } from "./chart";
import { ENCODERS, toRecord, toText } from "./result";
import { solve, stack } from "./solve";

interface RecoverOptions extends SignalOptions {
  readonly out?: string;
  readonly plot?: string;
  readonly json?: boolean;
  readonly noiseVariance?: number;
  readonly joint?: boolean;
  readonly tuner?: string;
  readonly truth?: string;
}

export async function runRecover(aPath: string, givenY: string | undefined, options: RecoverOptions): Promise<void> {
  const { out, plot, noiseVariance, joint } = options;
  const yPath = givenY ?? besideA(aPath);
  expectWritable([out, plot], [aPath, yPath, options.tuner, options.truth]);
  const encode = out === undefined ? undefined : byExtension(out, ENCODERS);
  const draw = plot === undefined ? undefined : plotWriter(plot);

  const tuner = await readTuner(options.tuner);
  const a = await readArray(aPath, "A", options);
  if (a.im) expectToFit(4 * a.re.data.length, `A complex ${sizeOf(a.re)} matrix, at four values an entry,`);
  const ys = await readSignals(yPath, "y", a.re.rows, options);
  const count = ys.re.rows;
  if (a.re.columns === 1 && count > 1)
    note(`A has one column, and y has ${count} signals. If ${yPath} is the matrix, give it first.`);
  expectToFit(count * a.re.columns, `The result for ${countOf(count, "signal")}`);
  let truth: NumericArray | undefined;
  if (options.truth !== undefined) {
    truth = await readSignals(options.truth, "x", a.re.columns, { ...options, signalsIn: ys.side });
    if (truth.re.rows !== count)
      throw new Error(`${options.truth} has ${countOf(truth.re.rows, "signal")}, and y has ${count}`);
  }

  const estimates = await solve(a, ys, { noiseVariance, joint, tuner });
  const result = { estimates, x: stack(estimates.map(({ x }) => x)), side: ys.side, truth };
  if (out && encode) await writeOutput(out, encode(result));
  await draw?.(plotRecovery(result));
  if (options.json) printJson(toRecord(result));
  else print(toText(result));
}

function besideA(aPath: string): string {
  const { path } = splitName(aPath);
  if (!/\.npz$/i.test(path)) throw new Error("y is missing. Give its file after A's, or one .npz file with both");
  return `${path}:y`;
}

async function readTuner(path: string | undefined): Promise<Tuner | undefined> {
  if (path === undefined) return undefined;
  return path === "learned" ? learnedTuner() : readJson(path, loadTuner);
}
