// The journal is the record of a run, and Redis only carries trials: a job that Redis has lost is sent again.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Evaluator, Outcome, Task } from "../optimize/evaluator";
import { note } from "../terminal/print";
import { shorten } from "../terminal/text";
import { briefly, connect, errorReporter, type QueueOptions } from "./connection";
import { MESSAGE_VERSION, type Request, toOutcome } from "./messages";

const POLL_MS = { first: 10, last: 500 };
const COUNT_EVERY_MS = 500;
/** A result waits this long for a run that was killed to come back for it. */
const KEEP = { age: 30 * 24 * 3600 };

export async function queueEvaluator(
  run: string,
  { queue: address, queueName, timeout }: QueueOptions & { readonly timeout?: number },
): Promise<Evaluator> {
  const connection = await connect(address);
  await claimName(connection, queueName, run);
  const report = errorReporter(connection);
  const queue = new Queue<Request>(queueName, {
    connection,
    defaultJobOptions: { removeOnComplete: KEEP, removeOnFail: KEEP },
  }).on("error", report);
  // Jobs that an earlier run left waiting would only hold the workers up.
  await queue.drain();

  let workers: number | undefined;
  async function countWorkers(): Promise<void> {
    const count = await queue.getWorkersCount().catch(() => workers ?? 1);
    if (count === 0 && workers !== 0)
      note("Waiting for a worker. Start one with: sparsetune worker --queue ADDRESS -- PROGRAM");
    workers = count;
    setTimeout(countWorkers, COUNT_EVERY_MS).unref();
  }
  await countWorkers();

  // A trial has one job however often it is sent. The point is part of its name, in case the journal was edited.
  const idOf = ({ number, params }: Task): string =>
    `${run}-${number}-${createHash("sha256").update(JSON.stringify(params)).digest("hex").slice(0, 12)}`;

  async function poll(task: Task): Promise<Outcome | undefined> {
    const jobId = idOf(task);
    const job = await queue.getJob(jobId);
    if (!job) {
      await queue.add(
        "trial",
        { version: MESSAGE_VERSION, number: task.number, params: task.params, timeout },
        { jobId },
      );
    }
    if (!job?.finishedOn) return undefined;
    return job.failedReason
      ? { reason: `The queue gave up: ${shorten(job.failedReason, 300)}` }
      : toOutcome(job.returnvalue);
  }

  async function awaitOutcome(task: Task, signal: AbortSignal): Promise<Outcome> {
    for (let wait = POLL_MS.first; ; wait = Math.min(1.2 * wait, POLL_MS.last)) {
      const outcome = await poll(task).catch(report);
      if (outcome) return outcome;
      await sleep(wait, undefined, { signal });
    }
  }

  return {
    evaluate: (task, signal) =>
      new Promise((resolve, reject) => {
        // A command to a server that is away would otherwise hold up Ctrl-C.
        signal.addEventListener("abort", reject);
        awaitOutcome(task, signal)
          .then(resolve, reject)
          .finally(() => signal.removeEventListener("abort", reject));
      }),
    capacity: () => Math.max(workers ?? 1, 1),
    forget: (task) => void queue.remove(idOf(task)).catch(report),
    close: () => briefly(queue.drain()),
  };
}

/**
 * Two runs on one queue would get each other's workers, and so results of the wrong program. A subscription marks
 * the name as taken, because it ends with its process and returns after a restart of Redis.
 */
async function claimName(connection: Redis, name: string, run: string): Promise<void> {
  const prefix = `sparsetune:${connection.options.db}:${name}:`;
  await connection
    .duplicate()
    .on("error", () => {})
    .subscribe(prefix + run);
  const holders = await connection.pubsub("CHANNELS", `${prefix}*`);
  if (holders.length > 1) {
    throw new Error(`another run is using the queue "${name}". Give this run and its workers another --queue-name`);
  }
}
