import { setImmediate } from "node:timers/promises";
import type { Classifier } from "./classifier";
import type { Split } from "./data";

/** Training stops after this many epochs with no gain in validation accuracy. */
const PATIENCE = 5;

export interface Outcome {
  /** The best validation accuracy, and the epoch that reached it. */
  readonly accuracy: number;
  readonly bestEpoch: number;
  readonly epochs: number;
}

/** `onEpoch` is told whether the network is now the best so far. */
export async function trainUntilNoGain(
  classifier: Classifier,
  { training, validation }: Omit<Split, "test">,
  maxEpochs: number,
  onEpoch: (epoch: number, isBest: boolean) => void,
): Promise<Outcome> {
  let [accuracy, bestEpoch, epochs] = [-1, 0, 0];
  while (epochs < Math.min(maxEpochs, bestEpoch + PATIENCE)) {
    classifier.trainEpoch(training);
    const now = classifier.accuracy(validation);
    epochs++;
    if (now > accuracy) [accuracy, bestEpoch] = [now, epochs];
    onEpoch(epochs, bestEpoch === epochs);
    // Lets the progress bar draw.
    await setImmediate();
  }
  return { accuracy, bestEpoch, epochs };
}
