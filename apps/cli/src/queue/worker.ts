import { once } from "node:events";
import { type Job, WaitingError, Worker } from "bullmq";
import type { Outcome } from "../optimize/evaluator";
import { expectInside, readSpace } from "../optimize/space";
import { expectPlaceholders, placeholderFault } from "../program/arguments";
import { type ProgramOptions, programEvaluator } from "../program/evaluator";
import { messageOf } from "../terminal/exit";
import { catchInterrupt } from "../terminal/interrupt";
import { note } from "../terminal/print";
import { rounded, shorten } from "../terminal/text";
import { briefly, connect, errorReporter, type QueueOptions } from "./connection";
import { expectRequest, type Request } from "./messages";

interface WorkerOptions extends QueueOptions, ProgramOptions {
  readonly space?: string;
}

/** A dead worker's trial goes to another once its lock has run out, up to this many times. */
const RECOVERY = { lockDuration: 10_000, stalledInterval: 1000, maxStalledCount: 10, runRetryDelay: 1000 };

export async function runWorker(command: string[], options: WorkerOptions): Promise<void> {
  const space = options.space === undefined ? undefined : await readSpace(options.space);
  if (space) expectPlaceholders(command, Object.keys(space));
  const connection = await connect(options.queue);
  const faulted = new AbortController();
  const signal = AbortSignal.any([catchInterrupt(), faulted.signal]);

  function accept(data: unknown): Request {
    const request = expectRequest(data);
    if (space) expectInside(space, request.params);
    const fault = placeholderFault(command, Object.keys(request.params));
    if (fault) throw new Error(fault);
    return request;
  }

  async function evaluate(data: unknown): Promise<Outcome> {
    let request: Request;
    try {
      request = accept(data);
    } catch (cause) {
      return { reason: `The worker refused the trial: ${shorten(messageOf(cause), 300)}` };
    }
    note(`Running trial ${request.number}`);
    const limits = [options.timeout, request.timeout].filter((seconds) => seconds !== undefined);
    const timeout = limits.length > 0 ? Math.min(...limits) : undefined;
    return programEvaluator(command, { ...options, timeout }).evaluate(request, signal);
  }

  let current: Promise<unknown> = Promise.resolve();
  async function takeJob(job: Job, token?: string): Promise<Outcome> {
    try {
      const evaluation = evaluate(job.data);
      current = evaluation;
      const outcome = await evaluation;
      note("value" in outcome ? `Result: ${rounded(outcome.value)}` : `Failed: ${outcome.reason}`);
      return outcome;
    } catch (fault) {
      // This worker is stopping or cannot start the program. That says nothing about the trial, so another gets it.
      if (!signal.aborted) faulted.abort(fault);
      await job.moveToWait(token).catch(() => {});
      throw new WaitingError();
    }
  }

  const worker = new Worker(options.queueName, takeJob, { connection, ...RECOVERY });
  worker.on("error", errorReporter(connection));
  note(`Waiting for trials on the queue "${options.queueName}". Ctrl-C stops this worker.`);
  await once(signal, "abort");
  const closed = worker.close();
  await current.catch(() => {});
  await briefly(closed);
  faulted.signal.throwIfAborted();
}
