import { type Arithmetic, rowMean } from "@sparsetune/compute";
import type { Belief, State, Tune } from "@sparsetune/tuner";

/** ε in the first iteration, unless the tuner is immediate. */
const FIRST_SHAPE = 0.001;

/** The paper's x̂ = 0, γ = 1 and ε = 0.001. x has `rows` rows. */
export function startPrior<T>({ broadcast }: Arithmetic<T>, problems: number, rows: number, columns: number): State<T> {
  return {
    x: broadcast(0, { rows, columns }),
    gamma: broadcast(1, { rows: problems, columns }),
    epsilon: broadcast(FIRST_SHAPE, { rows: problems, columns: 1 }),
  };
}

/** What an iteration found for each coefficient. */
export interface Estimate<T> extends Pick<Belief<T>, "significance" | "shrink" | "ratio"> {
  /** |x̂|² */
  readonly power: T;
  /** The posterior variance, and 2η. */
  readonly spread: T;
  readonly tauQ: T;
}

/** γ = (2ε + 1) / (|x̂|² + spread), and the tuner's ε: the lines that both algorithms end with. */
export function updatePrior<T>(
  ops: Arithmetic<T>,
  last: State<T>,
  { power, spread, tauQ, ...known }: Estimate<T>,
  tune: Tune<T>,
): State<T> {
  const { add, mul, div, broadcast, shape, tiny } = ops;
  // Departure: `tiny` bounds a pruned coefficient's γ, which otherwise grows until it overflows.
  const divisor = add(power, add(spread, tiny));
  const belief = { ...known, gamma: last.gamma, moment: div(divisor, tauQ) };
  // An immediate tuner was trained on one channel. More of them leave less doubt about γ, and less for ε to do.
  const channels = shape(last.x).rows / shape(divisor).rows;
  const epsilon = tune.immediate
    ? broadcast(mul(tune.shape(belief), 1 / Math.sqrt(channels)), shape(divisor))
    : last.epsilon;
  const gamma = div(add(mul(epsilon, 2), 1), divisor);
  return {
    gamma,
    epsilon: tune.immediate ? rowMean(ops, epsilon) : broadcast(tune.shape({ ...belief, gamma }), shape(epsilon)),
  };
}
