// A journal is JSON lines: a header, then { started: trial } as each trial begins, and the trial itself as it ends.
import { Optimizer, type Space, type Trial } from "@sparsetune/bayesopt";
import * as v from "valibot";
import { messageOf } from "../terminal/exit";
import { expectSpace } from "./space";

const FORMAT = { format: "sparsetune-journal", version: 1 } as const;

const headerSchema = v.object({
  /** Names the run's jobs in a queue. */
  id: v.pipe(v.string(), v.uuid()),
  space: v.pipe(v.unknown(), v.transform(expectSpace)),
  direction: v.picklist(["minimize", "maximize"]),
  seed: v.pipe(v.number(), v.safeInteger()),
  formula: v.optional(v.string()),
  /** A short hash, since a command line may hold a password. */
  program: v.optional(v.string()),
});

const trialFields = { number: v.pipe(v.number(), v.safeInteger(), v.minValue(0)), params: v.unknown() };
const lineSchema = v.union([
  v.looseObject({ ...trialFields, status: v.literal("complete"), value: v.pipe(v.number(), v.finite()) }),
  v.looseObject({ ...trialFields, status: v.literal("failed"), reason: v.string() }),
  v.pipe(
    v.object({ started: v.looseObject(trialFields) }),
    v.transform(({ started }) => ({ ...started, status: "pending" })),
  ),
]);

export type Header = v.InferOutput<typeof headerSchema>;

export interface Contents {
  /** Absent if the journal was never begun. */
  readonly header?: Header;
  readonly trials: Trial[];
  /** The bytes before any torn last line. */
  readonly length: number;
}

export const headerLine = (header: Header): string => JSON.stringify({ ...FORMAT, ...header });

export function trialLine({ status, ...trial }: Trial): string {
  const { number, ...rest } = trial;
  return JSON.stringify(status === "pending" ? { started: trial } : { number, status, ...rest });
}

export function parseJournal(bytes: Buffer): Contents {
  const lines = new TextDecoder().decode(bytes).split("\n");
  // A crash can cut only the last line short. A loss of power may also leave zeros in it.
  const last = lines.findLastIndex((line) => line.trim() !== "");
  // One that reached its end was spoilt later, and dropping it would lose a trial.
  const isEnded = /\}[\r\n]/.test(lines.slice(last).join("\n"));
  const isTorn = last >= 0 && !isEnded && parseLine(lines[last]) === undefined && (last > 0 || startsAHeader(lines[0]));
  const whole = isTorn ? lines.slice(0, last) : lines;
  const length = isTorn ? startOfLine(bytes, last) : bytes.length;
  if (whole.every((line) => line.trim() === "")) return { trials: [], length: 0 };

  const header = parseHeader(whole[0]);
  const trials = new Map<number, Trial>();
  for (const [i, line] of whole.entries()) {
    if (i === 0 || line.trim() === "") continue;
    const parsed = v.safeParse(lineSchema, parseLine(line));
    if (!parsed.success) throw new Error(`line ${i + 1} is not a trial. Mend it or delete it`);
    const trial = parsed.output as Trial;
    const isFinished = (trials.get(trial.number)?.status ?? "pending") !== "pending";
    if (isFinished) throw new Error(`line ${i + 1} repeats trial ${trial.number}. Delete one of the two`);
    expectToBelong(trial, header.space, i + 1);
    trials.set(trial.number, trial);
  }
  return { header, trials: [...trials.values()], length };
}

function parseHeader(line: string): Header {
  const fields = parseLine(line) as Partial<typeof FORMAT> | undefined;
  if (fields?.format !== FORMAT.format) throw new Error("it is not a journal of sparsetune optimize");
  if (fields.version !== FORMAT.version) {
    throw new Error(
      `it has format version ${JSON.stringify(fields.version)}, and this release reads version ${FORMAT.version}`,
    );
  }
  const parsed = v.safeParse(headerSchema, fields);
  if (parsed.success) return parsed.output;
  throw new Error(`its first line is damaged, at "${v.getDotPath(parsed.issues[0])}"`);
}

function expectToBelong(trial: Trial, space: Space, line: number): void {
  try {
    new Optimizer(space, { trials: [trial] });
  } catch (cause) {
    throw new Error(`line ${line}: ${messageOf(cause).replace("trials[0].", "")}`);
  }
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function startsAHeader(line: string): boolean {
  const opening = JSON.stringify(FORMAT).slice(0, -1);
  return opening.startsWith(line) || line.startsWith(opening);
}

function startOfLine(bytes: Buffer, index: number): number {
  let start = 0;
  for (let i = 0; i < index; i++) start = bytes.indexOf("\n", start) + 1;
  return start;
}
