// The multilayer perceptron of "Bayesian Optimization Using Gaussian Process Regression": ReLU, dropout and Adam.
import {
  type Arithmetic,
  adamStep,
  createTape,
  mapValues,
  type Program,
  record,
  type Shape,
  total,
  type Values,
} from "@sparsetune/compute";
import { identity } from "@sparsetune/linalg";
import { CLASSES, PIXELS } from "./data";

export interface Hyperparameters {
  readonly layers: number;
  readonly units: number;
  readonly rate: number;
  readonly l1: number;
  readonly l2: number;
  readonly dropout: number;
  /** Each hidden layer is narrower than the one before by this fraction. */
  readonly decrease: number;
}

const NARROWEST_LAYER = 10;
const SCALAR: Shape = { rows: 1, columns: 1 };

export function hiddenWidths({ layers, units, decrease }: Hyperparameters): number[] {
  return Array.from({ length: layers }, (_, layer) =>
    Math.max(NARROWEST_LAYER, Math.floor(units * (1 - decrease) ** layer)),
  );
}

/** "weights 0", "bias 0" and so on, up to the output layer's. */
export function parameterShapes(hidden: readonly number[]): Record<string, Shape> {
  const sizes = [PIXELS, ...hidden, CLASSES];
  const shapes: Record<string, Shape> = {};
  for (let layer = 0; layer <= hidden.length; layer++) {
    shapes[`weights ${layer}`] = { rows: sizes[layer], columns: sizes[layer + 1] };
    shapes[`bias ${layer}`] = { rows: 1, columns: sizes[layer + 1] };
  }
  return shapes;
}

/**
 * Routines over one batch of `pixels` and one-hot `targets`. `train` takes a step of Adam, and gives the batch's
 * `loss`. `classify` adds the number of right answers to `correct`; a row with no target never counts.
 */
export function networkProgram(settings: Hyperparameters, batchSize: number): Program<"train" | "classify"> {
  const hidden = hiddenWidths(settings);
  const shapes = parameterShapes(hidden);
  const inputs: Record<string, Shape> = {
    pixels: { rows: batchSize, columns: PIXELS },
    targets: { rows: batchSize, columns: CLASSES },
    step: SCALAR,
    correct: SCALAR,
  };
  for (const name in shapes) for (const kind of ["", "mean ", "square "]) inputs[kind + name] = shapes[name];
  hidden.forEach((columns, layer) => {
    inputs[`dice ${layer}`] = { rows: batchSize, columns };
    inputs[`roll ${layer}`] = { rows: 1, columns };
  });

  return record(inputs, {
    train<T>(ops: Arithmetic<T>, variables: Values<T>) {
      const tape = createTape(ops);
      const watched = mapValues(shapes, (_, name) => tape.watch(variables[name]));
      const masks = hidden.map((_, layer) =>
        tape.hold(dropoutMask(ops, variables[`dice ${layer}`], variables[`roll ${layer}`], settings.dropout)),
      );
      const scores = logits(tape.ops, tape.hold(variables.pixels), watched, hidden.length, masks);
      const shifted = tape.ops.sub(scores, tape.hold(rowMax(ops, scores.value)));
      const loss = crossEntropy(tape.ops, shifted, tape.hold(variables.targets));

      const step = ops.add(variables.step, 1);
      const results: Record<string, T> = { step, loss: loss.value };
      for (const [name, gradient] of Object.entries(tape.gradients(loss, watched))) {
        const last = {
          parameter: variables[name],
          mean: variables[`mean ${name}`],
          square: variables[`square ${name}`],
        };
        const whole = name.startsWith("weights") ? withPenalties(ops, gradient, last.parameter, settings) : gradient;
        const { parameter, mean, square } = adamStep(ops, last, whole, settings.rate, step);
        Object.assign(results, { [name]: parameter, [`mean ${name}`]: mean, [`square ${name}`]: square });
      }
      return results;
    },

    classify(ops, variables) {
      const { add, mul, greater, rowSum } = ops;
      const scores = logits(ops, variables.pixels, variables, hidden.length);
      // A tie or a NaN is a wrong answer.
      const beaten = rowSum(greater(rowSum(mul(scores, variables.targets)), scores));
      const right = mul(greater(beaten, CLASSES - 1.5), rowSum(variables.targets));
      return { correct: add(variables.correct, total(ops, right)) };
    },
  });
}

function logits<T>(ops: Arithmetic<T>, pixels: T, parameters: Values<T>, layers: number, masks?: readonly T[]): T {
  const dense = (input: T, layer: number): T =>
    ops.add(ops.matmul(input, parameters[`weights ${layer}`]), parameters[`bias ${layer}`]);
  let activations = ops.mul(pixels, 1 / 255);
  for (let layer = 0; layer < layers; layer++) {
    activations = ops.max(dense(activations, layer), 0);
    if (masks) activations = ops.mul(activations, masks[layer]);
  }
  return dense(activations, layers);
}

/**
 * `dice` is uniform and drawn once, and `roll` is one uniform row drawn for each step. Their sum modulo 1 is
 * uniform and independent along every row, so the host draws one row a step and not a whole batch.
 */
function dropoutMask<T>({ add, sub, mul, greater }: Arithmetic<T>, dice: T, roll: T, dropout: number): T {
  const sum = add(dice, roll);
  return mul(greater(sub(sum, greater(sum, 1)), dropout), 1 / (1 - dropout));
}

function crossEntropy<T>(ops: Arithmetic<T>, scores: T, targets: T): T {
  const { sub, mul, exp, log, rowSum } = ops;
  const losses = sub(log(rowSum(exp(scores))), rowSum(mul(scores, targets)));
  return mul(total(ops, losses), 1 / ops.shape(scores).rows);
}

/** Adds the gradient of l1 Σ|w| + l2 Σw². */
function withPenalties<T>(ops: Arithmetic<T>, gradient: T, weights: T, { l1, l2 }: Hyperparameters): T {
  const { add, sub, mul, greater } = ops;
  return add(add(gradient, mul(weights, 2 * l2)), sub(mul(greater(weights, 0), 2 * l1), l1));
}

/** The largest entry of each row, for a value with few columns. */
function rowMax<T>(ops: Arithmetic<T>, a: T): T {
  const { rows, columns } = ops.shape(a);
  const transposed = ops.matmul(ops.constant(identity(columns)), a, { transposeB: true });
  const column = (j: number): T => ops.slice(transposed, j * rows, { rows, columns: 1 });
  return Array.from({ length: columns }, (_, j) => column(j)).reduce((largest, next) => ops.max(largest, next));
}
