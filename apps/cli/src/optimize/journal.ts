import {
  appendFileSync,
  closeSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
} from "node:fs";
import { dirname } from "node:path";
import type { Trial } from "@sparsetune/bayesopt";
import { tryLock } from "fs-native-extensions";
import { naming } from "../files/input";
import { expectFewerBytes, MOST_JSON_BYTES } from "../files/limits";
import { note } from "../terminal/print";
import { type Contents, type Header, headerLine, parseJournal, trialLine } from "./journal-format";
import { keyOfSpace } from "./space";

export interface Journal {
  readonly header: Header;
  /** Those of earlier runs. */
  readonly trials: readonly Trial[];
  /** Returns once the trial is on the disk. */
  record(trial: Trial): void;
}

/** Opens a journal for this process alone. The system drops the lock however the process ends, so none goes stale. */
export function openJournal(path: string, fresh: Header): Promise<Journal> {
  return naming(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const file = openSync(path, "a+");
    if (!tryLock(file)) throw new Error("another run holds this journal. Stop that run, or choose another file");
    const bytes = readAll(file);
    const { header, trials, length } = parseJournal(bytes);
    if (header) expectSameStudy(header, fresh, trials);

    function append(text: string): void {
      const { size } = fstatSync(file);
      try {
        appendFileSync(file, text);
        fsyncSync(file);
      } catch (error) {
        // On a full disk, half a line would spoil the next one.
        ftruncateSync(file, size);
        throw Object.assign(error as Error, { path });
      }
    }
    if (length < bytes.length) {
      ftruncateSync(file, length);
      note(`The last line of ${path} was cut short, and has been dropped.`);
    }
    if (!header) {
      append(`${headerLine(fresh)}\n`);
      syncFolder(dirname(path));
    } else if (bytes[length - 1] !== "\n".charCodeAt(0)) append("\n");
    return { header: header ?? fresh, trials, record: (trial) => append(`${trialLine(trial)}\n`) };
  });
}

/** Reads a journal that a run may still be writing. */
export function readJournal(path: string): Promise<Contents> {
  return naming(path, () => parseJournal(readAll(openSync(path, "r"))));
}

function readAll(file: number): Buffer {
  expectFewerBytes(fstatSync(file).size, MOST_JSON_BYTES);
  return readFileSync(file);
}

function expectSameStudy(kept: Header, fresh: Header, trials: readonly Trial[]): void {
  const refuse = (why: string): never => {
    throw new Error(`this journal ${why}. Choose another file for a new run`);
  };
  if (keyOfSpace(kept.space) !== keyOfSpace(fresh.space)) refuse("is from another space");
  if (kept.direction !== fresh.direction)
    refuse(`was made ${kept.direction === "maximize" ? "with" : "without"} --maximize`);
  // With no result yet, there is nothing that a mended objective could be mixed up with.
  if (!trials.some(({ status }) => status === "complete")) return;
  const [before, now] = [kept, fresh].map(({ formula }) => formula?.replace(/\s/g, ""));
  if (before && now && before !== now) refuse(`is from another formula, ${kept.formula}`);
  if (before !== now || (kept.program && fresh.program && kept.program !== fresh.program)) {
    note("This is not the command that began the journal. Its earlier results still count.");
  }
}

/** A new file outlives a loss of power only once its folder is on the disk too. */
function syncFolder(path: string): void {
  const folder = openSync(path, "r");
  fsyncSync(folder);
  closeSync(folder);
}
