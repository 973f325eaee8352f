import {
  type Arithmetic,
  adamStep,
  createTape,
  globalNorm,
  mapValues,
  type Program,
  record,
  type Shape,
  type Taped,
  total,
  type Values,
} from "@sparsetune/compute";
import type { Table } from "./examples";
import { type Unrolling, unrolledLoss } from "./unroll";

export type TrainingRoutine = "evaluate" | "differentiate" | "update";

const SCALAR: Shape = { rows: 1, columns: 1 };

/** Each weight has one variable of each of these kinds, named like "mean hidden". */
const OPTIMIZER_KINDS = ["parameter", "mean", "square"] as const;

export function variableName(kind: (typeof OPTIMIZER_KINDS)[number] | "gradient", weight: string): string {
  return `${kind} ${weight}`;
}

/** The variables that make up the optimizer's whole state. */
export function optimizerVariables(weights: Values<Shape>): Record<string, Shape> {
  const named = Object.entries(weights).flatMap(([name, shape]) =>
    OPTIMIZER_KINDS.map((kind) => [variableName(kind, name), shape]),
  );
  return { ...Object.fromEntries(named), step: SCALAR };
}

/**
 * Three routines over one batch. `evaluate` gives `losses`. `differentiate` gives the gradient of their sum
 * weighted by `share`, with its `norm`. `update` clips that gradient and takes a step of Adam at `rate`.
 */
export function trainingProgram(
  unrolling: Unrolling,
  table: Table,
  batchSize: number,
  clipNorm: number,
): Program<TrainingRoutine> {
  const { weights } = unrolling.tuner;
  const batch = mapValues(table, ({ columns }) => ({ rows: batchSize, columns }));
  const ofKind = <T>(variables: Values<T>, kind: "parameter" | "gradient"): Values<T> =>
    mapValues(weights, (_, name) => variables[variableName(kind, name)]);
  const lossesOf = <T>(
    ops: Arithmetic<T>,
    { truth, y, noiseVariance }: Values<T>,
    parameters: Values<T>,
    between?: (value: T) => T,
  ): T => unrolledLoss(ops, unrolling, { truth, y, noiseVariance }, parameters, between);

  const inputs = { ...batch, ...optimizerVariables(weights), share: { rows: batchSize, columns: 1 }, rate: SCALAR };
  return record(inputs, {
    evaluate: (ops, variables) => ({ losses: lossesOf(ops, variables, ofKind(variables, "parameter")) }),

    differentiate<T>(ops: Arithmetic<T>, variables: Values<T>) {
      const tape = createTape(ops);
      const held = mapValues(variables, tape.hold);
      const watched = mapValues(ofKind(variables, "parameter"), tape.watch);
      const fade = unrolling.memory < 1 ? (value: Taped<T>) => tape.fade(value, unrolling.memory) : undefined;
      const loss = total(tape.ops, tape.ops.mul(lossesOf(tape.ops, held, watched, fade), held.share));
      const gradients = tape.gradients(loss, watched);
      const results: Record<string, T> = { loss: loss.value, norm: globalNorm(ops, gradients) };
      for (const name in gradients) results[variableName("gradient", name)] = gradients[name];
      return results;
    },

    update<T>(ops: Arithmetic<T>, variables: Values<T>) {
      const step = ops.add(variables.step, 1);
      const clip = ops.div(clipNorm, ops.max(variables.norm, clipNorm));
      const results: Record<string, T> = { step };
      for (const [name, gradient] of Object.entries(ofKind(variables, "gradient"))) {
        const [parameter, mean, square] = OPTIMIZER_KINDS.map((kind) => variables[variableName(kind, name)]);
        const next = adamStep(ops, { parameter, mean, square }, ops.mul(gradient, clip), variables.rate, step);
        for (const kind of OPTIMIZER_KINDS) results[variableName(kind, name)] = next[kind];
      }
      return results;
    },
  });
}
