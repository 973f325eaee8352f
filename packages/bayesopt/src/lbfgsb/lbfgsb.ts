import { expectCount, expectNumber, expectOptions, toVector, type VectorLike } from "@sparsetune/linalg";
import { expectFunction } from "../expect";
import { type Differentiable, descend, type Minimum, type Stopping } from "./descend";

export interface LbfgsbOptions extends Partial<Stopping> {
  /** One bound for every variable, or one each. Infinity leaves a side open. */
  readonly lower?: number | ArrayLike<number>;
  readonly upper?: number | ArrayLike<number>;
}

const OPTIONS = ["lower", "upper", "maxIterations", "gradientTolerance", "valueTolerance", "memory"];

/** Finds a local minimum of a smooth function inside a box. A start outside the box is moved into it. */
export function lbfgsb(f: Differentiable, start: VectorLike, options: LbfgsbOptions = {}): Minimum {
  expectFunction(f, "f");
  const x = toVector(start, "start");
  expectOptions(options, "lbfgsb", OPTIONS);
  const lower = toBounds(options.lower ?? -Infinity, "lower", x.length, -Infinity);
  const upper = toBounds(options.upper ?? Infinity, "upper", x.length, Infinity);
  const crossed = lower.findIndex((low, i) => low > upper[i]);
  if (crossed >= 0)
    throw new RangeError(`lower[${crossed}] is ${lower[crossed]}, above its upper bound ${upper[crossed]}`);
  const stopping = {
    maxIterations: expectCount(options.maxIterations ?? 1000, "maxIterations"),
    gradientTolerance: expectNumber(options.gradientTolerance ?? 1e-8, "gradientTolerance", { min: 0 }),
    valueTolerance: expectNumber(options.valueTolerance ?? 1e-14, "valueTolerance", { min: 0 }),
    memory: expectCount(options.memory ?? 10, "memory"),
  };
  return descend(checked(f), x, { lower, upper }, stopping);
}

/** Marks an entry that f has not written. It is too small to change one that f adds to. */
const UNWRITTEN = Number.MIN_VALUE;

/** A gradient that is never written would read as zero, and the start as a minimum. */
function checked(f: Differentiable): Differentiable {
  let isFirst = true;
  return (x, gradient) => {
    const value = f(x, gradient.fill(isFirst ? UNWRITTEN : 0));
    const isBlank = isFirst && Number.isFinite(value) && gradient.every((entry) => entry === UNWRITTEN);
    if (typeof value !== "number" || isBlank) {
      throw new TypeError("f must return a number, and write the gradient into its second argument");
    }
    if (isFirst) gradient.set(gradient.map((entry) => (entry === UNWRITTEN ? 0 : entry)));
    isFirst = false;
    return value;
  };
}

function toBounds(given: number | ArrayLike<number>, name: string, n: number, open: number): number[] {
  const bounds: number[] = typeof given === "number" ? Array(n).fill(given) : Array.from(given);
  if (bounds.length !== n) throw new RangeError(`${name} has ${bounds.length} values, and start has ${n}`);
  return bounds.map((bound, i) => (bound === open ? bound : expectNumber(bound, `${name}[${i}]`)));
}
