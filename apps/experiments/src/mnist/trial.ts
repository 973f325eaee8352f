import { setImmediate } from "node:timers/promises";
import { cpuEngine, type Engine } from "@sparsetune/compute";
import { type Classifier, createClassifier } from "./classifier";
import { readMnist, type Split } from "./data";
import type { Hyperparameters } from "./network";

/** Training stops after this many epochs with no gain in validation accuracy. */
const PATIENCE = 5;

export interface Training {
  readonly hyperparameters: Hyperparameters;
  readonly seed: number;
  readonly maxEpochs: number;
  /** Whether to measure the best epoch's network on the test images. */
  readonly isFinal?: boolean;
}

export interface Outcome {
  /** The best validation accuracy, and the epoch that reached it. */
  readonly accuracy: number;
  readonly bestEpoch: number;
  readonly epochs: number;
  readonly test?: number;
}

/** A worker can run this, with `folder` as the data's place. */
export function trainNetwork(
  { folder, ...training }: Training & { readonly folder: string },
  engine: Engine = cpuEngine("float32"),
): Promise<Outcome> {
  return trainUntilNoGain(
    createClassifier(engine, training.hyperparameters, training.seed),
    readMnist(folder),
    training,
  );
}

export async function trainUntilNoGain(
  classifier: Classifier,
  data: Split,
  { maxEpochs, isFinal }: Training,
): Promise<Outcome> {
  let best: Omit<Outcome, "epochs"> = { accuracy: -1, bestEpoch: 0 };
  let epochs = 0;
  while (epochs < Math.min(maxEpochs, best.bestEpoch + PATIENCE)) {
    classifier.trainEpoch(data.training);
    const accuracy = classifier.accuracy(data.validation);
    epochs++;
    if (accuracy > best.accuracy)
      best = { accuracy, bestEpoch: epochs, test: isFinal ? classifier.accuracy(data.test) : undefined };
    // Lets the progress bar draw.
    await setImmediate();
  }
  return { ...best, epochs };
}
