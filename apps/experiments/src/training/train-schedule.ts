import { existsSync } from "node:fs";
import { mkdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { MessagePort } from "node:worker_threads";
import { CheckpointError, saveTuner } from "@sparsetune/tuner";
import writeFile from "write-file-atomic";
import { type Overrides, SCHEDULES, type ScheduleName } from "./schedules";

export interface TrainingJob extends Overrides {
  readonly name: ScheduleName;
  readonly folder: string;
  /** Takes a `TrainingProgress` after each batch. */
  readonly port: Pick<MessagePort, "postMessage">;
}

export interface TrainingProgress {
  readonly done: number;
  readonly total: number;
  readonly note: string;
}

/** Trains, or goes on from the checkpoint that an interrupted run left, and returns the weights file's path. */
export async function trainSchedule({ name, folder, port, ...overrides }: TrainingJob): Promise<string> {
  const [weightsPath, checkpointPath] = [join(folder, `${name}.json`), join(folder, `${name}.checkpoint.json`)];
  await mkdir(folder, { recursive: true });
  const resume = existsSync(checkpointPath) ? await readFile(checkpointPath, "utf8") : undefined;
  let note = resume === undefined ? "epoch 1" : "resumed";
  try {
    const { tuner, provenance } = await SCHEDULES[name](overrides, {
      resume,
      onBatch: (done, total) => port.postMessage({ done, total, note } satisfies TrainingProgress),
      async onEpoch({ epoch, validationLoss }, checkpoint) {
        note = `validation loss ${validationLoss?.toPrecision(5)} after epoch ${epoch}`;
        await writeFile(checkpointPath, JSON.stringify(checkpoint));
      },
    });
    await writeFile(weightsPath, `${JSON.stringify(saveTuner(tuner, provenance), null, 2)}\n`);
  } catch (cause) {
    if (!(cause instanceof CheckpointError)) throw cause;
    throw new Error(`${cause.message}. To start afresh, delete ${checkpointPath}`, { cause });
  }
  await rm(checkpointPath);
  return weightsPath;
}
