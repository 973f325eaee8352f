import type { Engine } from "@sparsetune/compute";
import { randomStream } from "@sparsetune/linalg";
import type { Recurrence } from "../recurrence";
import type { Tuner } from "../tuner";
import { type Examples, holdOut, type Table, tabulateExamples } from "./examples";
import type { TrainingSettings } from "./settings";
import { Trainer } from "./trainer";

export interface Unrollable {
  readonly recurrence: Recurrence;
}

export interface Data {
  readonly training: Examples | readonly Examples[];
  /** By default, every fifth example is held out of `training`. */
  readonly validation?: Examples | readonly Examples[];
}

/** A solver with its examples. A batch never mixes lessons. */
export interface Lesson extends Data {
  readonly solver: Unrollable;
}

export interface Tables {
  readonly solver: Recurrence;
  readonly training: Table;
  readonly validation: Table;
}

/** Some rows of one lesson. */
export interface Batch {
  readonly lesson: Tables;
  readonly rows: Int32Array;
}

export function tabulateLesson({ solver, training, validation }: Lesson): Tables {
  if (!solver?.recurrence) throw new TypeError("Training needs a solver, such as uampSbl(A)");
  const { recurrence } = solver;
  const given = tabulateExamples(training, recurrence, "training");
  const tables = validation
    ? { training: given, validation: tabulateExamples(validation, recurrence, "validation") }
    : holdOut(given);
  if ("noiseVariance" in tables.training !== "noiseVariance" in tables.validation) {
    throw new RangeError("Give noiseVariance for both training and validation, or for neither");
  }
  return { solver: recurrence, ...tables };
}

export function validationBatches(lessons: readonly Tables[], size: number): Batch[] {
  return lessons.flatMap((lesson) =>
    cut(
      lesson,
      new Int32Array(lesson.validation.truth.rows).map((_, i) => i),
      size,
    ),
  );
}

/** Each lesson's rows in a new order, with the lessons taking turns at random. */
export function trainingBatches(
  lessons: readonly Tables[],
  { seed, batchSize }: Pick<TrainingSettings, "seed" | "batchSize">,
  epoch: number,
): Batch[] {
  const random = randomStream(seed, "epoch", epoch);
  const queues = lessons.map((lesson) =>
    cut(lesson, random.permutation(lesson.training.truth.rows), batchSize).reverse(),
  );
  const turns = queues.flatMap((queue) => queue.map(() => queue));
  return Array.from(random.permutation(turns.length), (turn) => turns[turn].pop() as Batch);
}

function cut(lesson: Tables, order: Int32Array, size: number): Batch[] {
  return Array.from({ length: Math.ceil(order.length / size) }, (_, k) => ({
    lesson,
    rows: order.subarray(k * size, (k + 1) * size),
  }));
}

/** One trainer for each solver. They hand one optimizer's state on to each other. */
export class Course {
  readonly #trainers = new Map<Recurrence, Trainer[]>();
  readonly #create: (lesson: Tables) => Trainer;
  #current: Trainer | undefined;

  constructor(first: Tables, tuner: Tuner, settings: TrainingSettings, engine: Engine) {
    this.#create = ({ solver, training }) =>
      new Trainer({ solver, tuner, ...settings }, training, { engine, ...settings });
    this.trainerFor(first);
  }

  get current(): Trainer {
    return this.#current as Trainer;
  }

  trainerFor(lesson: Tables): Trainer {
    const known = this.#trainers.get(lesson.solver) ?? [];
    this.#trainers.set(lesson.solver, known);
    const isNoiseGiven = Number("noiseVariance" in lesson.training);
    known[isNoiseGiven] ??= this.#create(lesson);
    const trainer = known[isNoiseGiven];
    if (this.#current && trainer !== this.#current) trainer.restore(this.#current.snapshot());
    this.#current = trainer;
    return trainer;
  }
}
