import { MessageChannel } from "node:worker_threads";
import type { Piscina } from "piscina";
import { progressBars } from "../progress";
import type { Overrides, ScheduleName } from "./schedules";
import type { TrainingJob, TrainingProgress } from "./train-schedule";

/** Runs the schedules side by side, each with a progress bar, and returns the paths of their weights. */
export async function trainAll(
  pool: Piscina,
  names: readonly ScheduleName[],
  folder: string,
  overrides: Overrides = {},
): Promise<string[]> {
  const bars = progressBars();
  const runs = names.map((name) => {
    const bar = bars.create(1, 0, { name: name.padEnd(14), note: "starting" });
    const { port1: listener, port2: port } = new MessageChannel();
    listener.on("message", ({ done, total, note }: TrainingProgress) => {
      bar.setTotal(total);
      bar.update(done, { note });
    });
    const job: TrainingJob = { name, folder, port, ...overrides };
    return pool.run(job, { name: "trainSchedule", transferList: [port] as never }).finally(() => listener.close());
  });
  return Promise.all(runs).finally(() => bars.stop());
}
