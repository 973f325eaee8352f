import { createHash, randomUUID } from "node:crypto";
import { Optimizer, type Space } from "@sparsetune/bayesopt";
import { expectWritable } from "../output/write";
import { expectPlaceholders } from "../program/arguments";
import { type ProgramOptions, programEvaluator } from "../program/evaluator";
import type { QueueOptions } from "../queue/connection";
import { catchInterrupt } from "../terminal/interrupt";
import { note, print, printJson } from "../terminal/print";
import { startProgress } from "../terminal/progress";
import { countOf, rounded } from "../terminal/text";
import type { Evaluator } from "./evaluator";
import type { Journal } from "./journal";
import type { Header } from "./journal-format";
import { conclude, describeTrial, finishedTrials, toText } from "./result";
import { readSpace } from "./space";
import { runStudy } from "./study";

interface OptimizeOptions extends ProgramOptions, Partial<QueueOptions> {
  readonly budget: number;
  readonly journal?: string;
  readonly maximize?: boolean;
  readonly seed?: number;
  readonly concurrency?: number;
  readonly noisy?: boolean;
  readonly formula?: string;
  readonly json?: boolean;
}

export async function runOptimize(spacePath: string, command: string[], options: OptimizeOptions): Promise<void> {
  const { budget, concurrency, formula, noisy = false } = options;
  expectOneObjective(command, options);
  expectWritable([options.journal], [spacePath]);
  const space = await readSpace(spacePath);
  const local = await localEvaluator(space, command, options);
  const { header, trials, record } = await journalFor(space, command, options);
  const { direction, seed, id } = header;
  const optimizer = new Optimizer(header.space, { direction, seed: options.seed ?? seed, noisy, trials });
  const evaluator = local ?? (await (await import("../queue/evaluator")).queueEvaluator(id, options as QueueOptions));
  if (trials.length > 0) note(`Resuming after ${countOf(finishedTrials(optimizer).length, "finished trial")}`);

  const signal = catchInterrupt();
  const progress = startProgress();
  try {
    await runStudy(optimizer, evaluator, {
      budget,
      concurrency,
      signal,
      record,
      onFinished(trial, finished) {
        const { best } = optimizer;
        const line = `[${finished}/${budget}] ${describeTrial(trial)}${best ? `; best ${rounded(best.value)}` : ""}`;
        // A formula's trials come too fast to read.
        (formula === undefined ? note : progress.update)(line);
      },
    });
  } finally {
    progress.end();
    await evaluator.close?.();
  }

  const { best } = optimizer;
  const finished = finishedTrials(optimizer);
  if (signal.aborted) note(`Interrupted.${options.journal ? " The same command resumes the run." : ""}`);
  if (best) {
    const ending = finished.length >= budget ? "budget-spent" : "space-exhausted";
    const result = conclude(optimizer, best, signal.aborted ? "interrupted" : ending);
    if (options.json) printJson(result);
    else print(toText(result, space));
  } else if (!signal.aborted) {
    const { reason } = finished.findLast((trial) => trial.status === "failed") ?? {};
    const isSpent = options.journal && finished.length >= budget;
    const remedy = isSpent ? " To try again, raise --budget or choose another journal." : "";
    throw new Error(`no trial has succeeded, in ${finished.length}.${remedy} The last failure: ${reason}`);
  }
}

function expectOneObjective(command: readonly string[], { formula, queue }: OptimizeOptions): void {
  if (command.length === 0 && formula === undefined && queue === undefined) {
    throw new Error("there is nothing to optimize. Give a program after --, or --formula, or --queue");
  }
  if (command.length > 0 && formula !== undefined) throw new Error("give a program or --formula, not both");
  if (command.length > 0 && queue !== undefined) {
    throw new Error("with --queue, the program goes on the command line of each sparsetune worker, and not here");
  }
}

async function localEvaluator(
  space: Space,
  command: string[],
  options: OptimizeOptions,
): Promise<Evaluator | undefined> {
  if (options.formula !== undefined) return (await import("./formula")).formulaEvaluator(options.formula, space);
  if (command.length === 0) return undefined;
  expectPlaceholders(command, Object.keys(space));
  return programEvaluator(command, options);
}

async function journalFor(space: Space, command: readonly string[], options: OptimizeOptions): Promise<Journal> {
  const { journal, maximize, seed = 0, formula } = options;
  const program = createHash("sha256").update(JSON.stringify(command)).digest("hex").slice(0, 4);
  const header: Header = {
    id: randomUUID(),
    space,
    direction: maximize ? "maximize" : "minimize",
    seed,
    formula,
    ...(command.length > 0 && { program }),
  };
  if (journal === undefined) return { header, trials: [], record: () => {} };
  return (await import("./journal")).openJournal(journal, header);
}
