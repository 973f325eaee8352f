import type { Params, Space } from "@sparsetune/bayesopt";
import * as f from "./functions";
import { boostingLoss, boostingSpace, networkLoss, networkSpace } from "./mock-losses";

export interface Problem<S extends Space = Space> {
  readonly space: S;
  /** The value without noise. */
  objective(params: Params<S>): number;
  readonly minimum: number;
  readonly budget: number;
  /** The standard deviation of the Gaussian noise that an optimizer sees. */
  readonly noise?: number;
}

type Range = readonly [low: number, high: number];

function onBox(objective: (x: number[]) => number, ranges: readonly Range[], minimum: number, budget: number): Problem {
  const names = ranges.map((_, i) => `x${i}`);
  return {
    space: Object.fromEntries(ranges.map(([low, high], i) => [names[i], { type: "real", low, high }])),
    objective: (params) => objective(names.map((name) => params[name] as number)),
    minimum,
    budget,
  };
}

const cube = (dimensions: number, low: number, high: number): Range[] => Array(dimensions).fill([low, high]);

/** Ranges of one width, placed so that `optimum` falls at scattered fractions of them, from 0.1 to 0.9. */
function scattered(dimensions: number, width: number, optimum: number): Range[] {
  return Array.from({ length: dimensions }, (_, i) => {
    const low = optimum - width * (0.1 + 0.8 * ((0.15 + 0.618034 * i) % 1));
    return [low, low + width];
  });
}

const BRANIN_BOX: Range[] = [...cube(1, -5, 10), ...cube(1, 0, 15)];
const CAMEL_BOX: Range[] = [...cube(1, -3, 3), ...cube(1, -2, 2)];
const CAMEL_MINIMUM = -1.0316284534898774;

export type Suite = "standard" | "varied" | "held-out";

export const suites: Readonly<Record<Suite, Readonly<Record<string, Problem>>>> = {
  standard: {
    branin: onBox(f.branin, BRANIN_BOX, 5 / (4 * Math.PI), 40),
    hartmann6: onBox(f.hartmann6, cube(6, 0, 1), -3.32236801141551, 80),
    ackley10: onBox(f.ackley, cube(10, -15, 30), 0, 100),
    rosenbrock4: onBox(f.rosenbrock, cube(4, -5, 10), 0, 80),
    mixed: { space: networkSpace, objective: networkLoss, minimum: 0, budget: 60 },
    "hartmann3-noisy": { ...onBox(f.hartmann3, cube(3, 0, 1), -3.86277978733266, 50), noise: 0.1 },
  },
  // More kinds of landscape, to choose defaults on.
  varied: {
    // The standard boxes put these two optima on their diagonal, near the centre.
    "ackley10-shifted": onBox(f.ackley, scattered(10, 45, 0), 0, 100),
    "rosenbrock4-shifted": onBox(f.rosenbrock, scattered(4, 15, 1), 0, 80),
    "goldstein-price": onBox(f.goldsteinPrice, cube(2, -2, 2), 3, 40),
    rastrigin3: onBox(f.rastrigin, scattered(3, 10.24, 0), 0, 60),
    "styblinski-tang5": onBox(f.styblinskiTang, cube(5, -5, 5), 5 * -39.16616570377142, 80),
    michalewicz5: onBox(f.michalewicz, cube(5, 0, Math.PI), -4.687658179088148, 80),
    ellipsoid6: onBox(f.ellipsoid, scattered(6, 20, 0), 0, 80),
    griewank6: onBox(f.griewank, scattered(6, 1200, 0), 0, 80),
    levy8: onBox(f.levy, scattered(8, 20, 1), 0, 100),
    "camel-in-12d": onBox(f.camel, [...CAMEL_BOX, ...cube(10, 0, 1)], CAMEL_MINIMUM, 60),
    "camel-noisy": { ...onBox(f.camel, CAMEL_BOX, CAMEL_MINIMUM, 50), noise: 0.2 },
    boosting: { space: boostingSpace, objective: boostingLoss, minimum: 0, budget: 60 },
  },
  // These confirm the defaults, and must play no part in choosing them.
  "held-out": {
    beale: onBox(f.beale, cube(2, -4.5, 4.5), 0, 40),
    bird: onBox(f.bird, cube(2, -2 * Math.PI, 2 * Math.PI), -106.76453674926472, 50),
    "himmelblau-noisy": { ...onBox(f.himmelblau, cube(2, -5, 5), 0, 50), noise: 3 },
    powell4: onBox(f.powell, scattered(4, 9, 0), 0, 60),
    "dixon-price5": onBox(f.dixonPrice, cube(5, -4, 10), 0, 80),
    salomon5: onBox(f.salomon, scattered(5, 20, 0), 0, 80),
    "trid6-noisy": { ...onBox(f.trid, cube(6, -36, 36), -50, 80), noise: 20 },
    bohachevsky7: onBox(f.bohachevsky, scattered(7, 4, 0), 0, 80),
    "different-powers12": onBox(f.differentPowers, scattered(12, 2, 0), 0, 80),
  },
};

export const problems: Readonly<Record<string, Problem>> = Object.assign({}, ...Object.values(suites));

/** The problem on which single suggestions are timed. */
export const timingProblem: Problem = onBox(
  (x) => f.hartmann6(x.slice(0, 6)) + (x[6] - 0.3) ** 2,
  cube(7, 0, 1),
  suites.standard.hartmann6.minimum,
  1000,
);
