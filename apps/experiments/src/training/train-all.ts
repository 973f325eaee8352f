import { MessageChannel } from "node:worker_threads";
import { toEngine } from "@sparsetune/compute";
import pLimit from "p-limit";
import type { Piscina } from "piscina";
import { makerOf } from "../engines";
import { progressBars } from "../progress";
import type { Overrides, ScheduleName } from "./schedules";
import { type TrainingJob, type TrainingProgress, trainSchedule } from "./train-schedule";

/** Runs the schedules, each with a progress bar, and returns the paths of their weights. */
export async function trainAll(
  pool: Piscina,
  names: readonly ScheduleName[],
  folder: string,
  overrides: Overrides = {},
): Promise<string[]> {
  const engine = toEngine(overrides.engine ?? "cpu", "float32");
  const { device } = makerOf(engine);
  console.error(`Engine: ${engine.name} (${device}).`);
  // On the CPU they run side by side. One thread feeds a card.
  const oneAtATime = pLimit(1);
  const bars = progressBars();
  const runs = names.map((name) => {
    const bar = bars.create(1, 0, { name: name.padEnd(14), note: "starting" });
    const { port1: listener, port2: port } = new MessageChannel();
    listener.on("message", ({ done, total, note }: TrainingProgress) => {
      bar.setTotal(total);
      bar.update(done, { note });
    });
    const job: TrainingJob = { name, folder, port, ...overrides };
    const run =
      engine.name === "cpu"
        ? pool.run(job, { name: "trainSchedule", transferList: [port] as never })
        : oneAtATime(trainSchedule, job);
    return run.finally(() => listener.close());
  });
  return Promise.all(runs).finally(() => bars.stop());
}
