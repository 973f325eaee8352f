import { type Matrix, multiply, randomStream } from "@sparsetune/linalg";
import type { NumericArray } from "../files/array";
import { readSignals, type SignalOptions } from "../files/signals";
import { type DrawOptions, drawSignals } from "../simulate/signals";
import { countOf } from "../terminal/text";

export interface ExampleOptions extends DrawOptions, SignalOptions {
  readonly x?: string;
  readonly y?: string;
  readonly examples: number;
}

/** The user's signals and measurements, with whatever is not given drawn at random. */
export async function gatherExamples(a: Matrix, options: ExampleOptions): Promise<{ x: Matrix; y: Matrix }> {
  if (options.x === undefined) {
    if (options.y !== undefined) throw new Error("--y needs --x, the signals that were measured");
    const { x, y } = drawSignals(a, options.examples, options);
    return { x, y };
  }
  const signals = await readSignals(options.x, "x", a.columns, options);
  const x = expectReal(signals, options.x);
  if (options.y === undefined) return { x, y: measure(a, x, options) };
  const y = expectReal(await readSignals(options.y, "y", a.rows, { ...options, signalsIn: signals.side }), options.y);
  if (x.rows !== y.rows)
    throw new Error(`${options.x} has ${countOf(x.rows, "signal")}, and ${options.y} has ${y.rows}`);
  return { x, y };
}

export function expectReal({ re, im }: NumericArray, path: string): Matrix {
  if (im)
    throw new Error(`${path} is complex, and training takes real numbers only. recover --tuner learned takes either`);
  return re;
}

function measure(a: Matrix, x: Matrix, { snr, seed }: DrawOptions): Matrix {
  const clean = multiply(x, a, { transposeB: true });
  const power = clean.data.reduce((sum, value) => sum + value * value, 0) / clean.data.length;
  const deviation = Math.sqrt(power / 10 ** (snr / 10));
  const random = randomStream(seed, "noise");
  return { ...clean, data: clean.data.map((value) => value + deviation * random.normal()) };
}
