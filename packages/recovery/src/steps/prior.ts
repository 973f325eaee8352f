import type { Arithmetic, Operand } from "@sparsetune/compute";
import type { State, Tune } from "@sparsetune/tuner";

/** ε in the first iteration, whatever the tuner. */
const FIRST_SHAPE = 0.001;

/** The paper's x̂ = 0, γ = 1 and ε = 0.001, for a batch. */
export function startPrior<T>({ broadcast }: Arithmetic<T>, rows: number, columns: number): State<T> {
  return {
    x: broadcast(0, { rows, columns }),
    gamma: broadcast(1, { rows, columns }),
    epsilon: broadcast(FIRST_SHAPE, { rows, columns: 1 }),
  };
}

/** γ = (2ε + 1) / (x̂² + spread), then the tuner's ε: the lines that both algorithms end with. */
export function updatePrior<T>(ops: Arithmetic<T>, last: State<T>, x: T, spread: Operand<T>, tune: Tune<T>): State<T> {
  const { add, mul, div, broadcast, shape, tiny } = ops;
  // Departure: `tiny` bounds a pruned coefficient's γ, which otherwise grows until it overflows.
  const gamma = div(add(mul(last.epsilon, 2), 1), add(mul(x, x), add(spread, tiny)));
  return { x, gamma, epsilon: broadcast(tune({ gamma }), shape(last.epsilon)) };
}
