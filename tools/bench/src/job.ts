import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Matrix } from "@sparsetune/linalg";
import { type Sample, sample } from "./timing";

export type Inputs = Readonly<Record<string, Matrix>>;

/** Sets a job up and times it. */
export type Contender = (inputs: Inputs, folder: string) => Promise<Sample>;

/** A row of the table. Every contender gets the same inputs, and a new process. */
export interface Job {
  readonly name: string;
  inputs(seed: number, folder: string): Inputs;
  readonly ours: Contender;
  /** A peer in JavaScript, or the name of one in tools/peers/sparse_speed.py. */
  readonly peers: Readonly<Record<string, Contender | string>>;
  /** For work that depends on the draw: a call solves this many problems, and its time is divided by that. */
  readonly problems?: number;
}

/** A contender that does its set-up, and returns the call to time. */
export const calling =
  (setUp: (inputs: Inputs, folder: string) => () => unknown): Contender =>
  (inputs, folder) =>
    sample(setUp(inputs, folder));

/** Each matrix is its raw values, in a file named like a.80x100.f64. */
export function writeInputs(folder: string, inputs: Inputs): void {
  for (const [name, { rows, columns, data }] of Object.entries(inputs))
    writeFileSync(join(folder, `${name}.${rows}x${columns}.f64`), data);
}

export function readInputs(folder: string): Inputs {
  const entries = readdirSync(folder).flatMap((file) => {
    const [, name, rows, columns] = file.match(/^(\w+)\.(\d+)x(\d+)\.f64$/) ?? [];
    if (!name) return [];
    const { buffer, byteOffset, length } = readFileSync(join(folder, file));
    return [
      [name, { rows: Number(rows), columns: Number(columns), data: new Float64Array(buffer, byteOffset, length / 8) }],
    ];
  });
  return Object.fromEntries(entries);
}
