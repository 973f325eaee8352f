import { type Engine, glorot } from "@sparsetune/compute";
import { type Random, randomStream } from "@sparsetune/linalg";
import { CLASSES, type Digits, PIXELS } from "./data";
import { type Hyperparameters, hiddenWidths, networkProgram, parameterShapes } from "./network";

/** A network that lives on an engine. */
export interface Classifier {
  /** One pass over the images in a new order. Those left over after the last whole batch wait for another. */
  trainEpoch(digits: Digits): void;
  accuracy(digits: Digits): number;
}

export function createClassifier(engine: Engine, settings: Hyperparameters, seed: number, batchSize = 512): Classifier {
  const random = randomStream(seed, "classifier");
  const hidden = hiddenWidths(settings);
  const machine = engine.load(networkProgram(settings, batchSize));
  for (const [name, { rows, columns }] of Object.entries(parameterShapes(hidden))) {
    if (name.startsWith("weights")) machine.write(name, glorot(random, rows, columns, 1).data);
  }
  for (const [layer, width] of hidden.entries()) machine.write(`dice ${layer}`, uniform(random, batchSize * width));

  const pixels = new Uint8Array(batchSize * PIXELS);
  const targets = new Uint8Array(batchSize * CLASSES);
  function writeBatch(digits: Digits, images: Int32Array): void {
    targets.fill(0);
    images.forEach((image, row) => {
      pixels.set(digits.pixels.subarray(image * PIXELS, (image + 1) * PIXELS), row * PIXELS);
      targets[row * CLASSES + digits.labels[image]] = 1;
    });
    machine.write("pixels", pixels);
    machine.write("targets", targets);
  }

  return {
    trainEpoch(digits) {
      const order = random.permutation(digits.labels.length);
      for (let start = 0; start + batchSize <= order.length; start += batchSize) {
        writeBatch(digits, order.subarray(start, start + batchSize));
        for (const [layer, width] of hidden.entries()) machine.write(`roll ${layer}`, uniform(random, width));
        machine.run("train");
      }
    },
    accuracy(digits) {
      const images = Int32Array.from(digits.labels.keys());
      machine.write("correct", [0]);
      for (let start = 0; start < images.length; start += batchSize) {
        writeBatch(digits, images.subarray(start, start + batchSize));
        machine.run("classify");
      }
      return machine.read("correct").data[0] / images.length;
    },
  };
}

function uniform(random: Random, length: number): Float64Array {
  return new Float64Array(length).map(random.uniform);
}
