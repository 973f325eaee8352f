import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { maximize } from "@sparsetune/bayesopt";
import { greatest } from "d3-array";
import pLimit from "p-limit";
import type { Maker } from "../engines";
import { type LoggedTrial, readLog, type SearchLog, type SearchSettings, searchSpace, writeLog } from "./log";
import type { Outcome, Training } from "./trial";

export const RANDOM_TRIALS = 30;
export const GUIDED_TRIALS = 55;

export interface Search {
  readonly settings: SearchSettings;
  readonly maker: Maker;
  readonly budget: number;
  readonly concurrency: number;
  /** The log is written there after every trial, and a search goes on from it. */
  readonly path: string;
  train(training: Training): Promise<Outcome>;
  onProgress(trials: number, note: string): void;
}

export async function search({
  settings,
  maker,
  budget,
  concurrency,
  path,
  train,
  onProgress,
}: Search): Promise<SearchLog> {
  let log: SearchLog = existsSync(path) ? readLog(path) : { settings, trials: [] };
  if (!isDeepStrictEqual(log.settings, settings)) {
    throw new Error(`${path} is from a search with ${JSON.stringify(log.settings)}. Move it, or name another --out`);
  }
  const inTurn = pLimit(1);
  const save = (next: SearchLog): Promise<void> => {
    log = next;
    return inTurn(writeLog, path, next);
  };

  const outcomes = new Map<number, Outcome>();
  onProgress(log.trials.length, "training");
  await maximize(
    async (hyperparameters, { number }) => {
      const outcome = await train({ hyperparameters, seed: number, maxEpochs: settings.maxEpochs });
      outcomes.set(number, outcome);
      return outcome.accuracy;
    },
    searchSpace(settings.maxUnits),
    {
      seed: 1,
      initial: RANDOM_TRIALS,
      budget,
      concurrency,
      trials: log.trials.map(({ trial }) => trial),
      onTrial(trial) {
        // A network that diverges has an accuracy too, so a failure is the engine's.
        if (trial.status === "failed") throw new Error(trial.reason);
        const { bestEpoch, epochs } = outcomes.get(trial.number) as Outcome;
        onProgress(log.trials.length + 1, `the latest has an accuracy of ${trial.value}`);
        return save({ settings, trials: [...log.trials, { trial, bestEpoch, epochs, ...maker }] });
      },
    },
  );
  if (log.winner) return log;

  // No trial sees the test images: the winner is trained again from its seed.
  onProgress(budget, "training the winner again");
  const { trial, bestEpoch } = greatest(log.trials, ({ trial }) => trial.value) as LoggedTrial;
  const { accuracy, test } = await train({
    hyperparameters: trial.params,
    seed: trial.number,
    maxEpochs: bestEpoch,
    isFinal: true,
  });
  await save({ ...log, winner: { number: trial.number, validation: accuracy, test: test as number } });
  return log;
}
