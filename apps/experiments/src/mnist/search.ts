import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Optimizer } from "@sparsetune/bayesopt";
import type { Engine } from "@sparsetune/compute";
import { createClassifier } from "./classifier";
import type { Split } from "./data";
import { type LoggedTrial, readLog, type SearchLog, type SearchSettings, searchSpace, writeLog } from "./log";
import { trainUntilNoGain } from "./trial";

export const RANDOM_TRIALS = 30;
export const GUIDED_TRIALS = 55;

export interface Search {
  readonly data: Split;
  readonly engine: Engine;
  readonly settings: SearchSettings;
  readonly budget: number;
  /** The log is written there after every trial, and a search goes on from it. */
  readonly path: string;
  onProgress(trials: number, note: string): void;
}

export async function search({ data, engine, settings, budget, path, onProgress }: Search): Promise<SearchLog> {
  let log = existsSync(path) ? readLog(path) : { settings, trials: [] };
  if (!isDeepStrictEqual(log.settings, settings)) {
    throw new Error(`${path} is from a search with ${JSON.stringify(log.settings)}. Move it, or name another --out`);
  }
  const optimizer = new Optimizer(searchSpace(settings.maxUnits), {
    seed: 1,
    direction: "maximize",
    initial: RANDOM_TRIALS,
    trials: log.trials.map(({ trial }) => trial),
  });

  while (log.trials.length < budget) {
    const asked = optimizer.ask();
    const started = performance.now();
    const classifier = createClassifier(engine, asked.params, asked.number);
    const { accuracy, ...epochs } = await trainUntilNoGain(classifier, data, settings.maxEpochs, (epoch) =>
      onProgress(asked.number, `trial ${asked.number + 1}, epoch ${epoch}`),
    );
    const trial = optimizer.tell(asked, accuracy) as LoggedTrial["trial"];
    const seconds = Math.round((performance.now() - started) / 100) / 10;
    log = { settings, trials: [...log.trials, { trial, ...epochs, seconds }] };
    await writeLog(path, log);
  }
  if (log.winner) return log;

  // No trial sees the test images: the winner is trained again from its seed.
  const { number, params } = optimizer.best as LoggedTrial["trial"];
  const classifier = createClassifier(engine, params, number);
  let test = 0;
  const { accuracy } = await trainUntilNoGain(classifier, data, log.trials[number].bestEpoch, (epoch, isBest) => {
    if (isBest) test = classifier.accuracy(data.test);
    onProgress(budget, `the winner, epoch ${epoch}`);
  });
  log = { ...log, winner: { number, validation: accuracy, test } };
  await writeLog(path, log);
  return log;
}
