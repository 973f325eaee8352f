import { type Arithmetic, BINARY_NAMES, fromNames, mapValues, type Operand, UNARY_NAMES } from "./arithmetic";
import { BINARY_RULES, UNARY_RULES } from "./derivatives";
import { expectShape, SCALAR, sizeOf } from "./shapes";

/** A value on a tape. */
export interface Taped<T> {
  readonly value: T;
  /** Whether it depends on a watched value. */
  readonly active: boolean;
}

/** Reverse-mode differentiation: an arithmetic that wraps another, and remembers what was done. */
export interface Tape<T> {
  readonly ops: Arithmetic<Taped<T>>;
  /** A value to differentiate with respect to. */
  watch(value: T): Taped<T>;
  /** A value that no gradient flows to. */
  hold(value: T): Taped<T>;
  /** The same value, through which gradients flow multiplied by `factor`. */
  fade(a: Taped<T>, factor: number): Taped<T>;
  /** The gradients of a 1 × 1 loss, computed with the wrapped arithmetic. */
  gradients<Name extends string>(loss: Taped<T>, watched: Readonly<Record<Name, Taped<T>>>): Record<Name, T>;
}

/** A gradient is `value`, or its negative. Carrying the sign turns most negations into later subtractions. */
interface Signed<T> {
  readonly value: T;
  readonly negated: boolean;
}

export function createTape<T>(base: Arithmetic<T>): Tape<T> {
  const backwardSteps: (() => void)[] = [];
  let sums = new Map<Taped<T>, Signed<T>>();

  const hold = (value: T): Taped<T> => ({ value, active: false });
  const lift = (operand: Operand<Taped<T>>): Taped<T> =>
    typeof operand === "number" ? hold(base.constant(operand)) : operand;

  function gradientOf(target: Taped<T>): T {
    const sum = sums.get(target);
    if (!sum) return base.broadcast(0, base.shape(target.value));
    return sum.negated ? base.mul(sum.value, -1) : sum.value;
  }

  /** Adds to a value's gradient, summed over the sides that were broadcast. */
  function send(target: Taped<T>, gradient: () => T, negated: boolean): void {
    if (!target.active) return;
    const shape = base.shape(target.value);
    let value = gradient();
    if (shape.columns === 1) value = base.rowSum(value);
    if (shape.rows === 1) value = base.columnSum(value);
    value = base.broadcast(value, shape);
    const sum = sums.get(target);
    if (!sum) sums.set(target, { value, negated });
    else sums.set(target, { ...sum, value: (sum.negated === negated ? base.add : base.sub)(sum.value, value) });
  }

  /** Every backward rule is linear in g, so it works on the unsigned value and passes the sign on. */
  function derive(value: T, inputs: readonly Taped<T>[], backward: (g: T, negated: boolean) => void): Taped<T> {
    const result = { value, active: inputs.some((input) => input.active) };
    if (!result.active) return result;
    backwardSteps.push(() => {
      const sum = sums.get(result);
      if (sum) backward(sum.value, sum.negated);
    });
    return result;
  }

  const passThrough = (value: T, a: Taped<T>): Taped<T> =>
    derive(value, [a], (g, negated) => send(a, () => g, negated));

  const ops: Arithmetic<Taped<T>> = {
    ...fromNames(BINARY_NAMES, (name) => (left: Operand<Taped<T>>, right: Operand<Taped<T>>) => {
      const inputs = [lift(left), lift(right)];
      const [{ value: a }, { value: b }] = inputs;
      const result = base[name](a, b);
      return derive(result, inputs, (g, negated) => {
        BINARY_RULES[name].forEach(({ rule, negated: reversed = false }, side) => {
          send(inputs[side], () => rule(base, g, result, a, b), negated !== reversed);
        });
      });
    }),
    ...fromNames(UNARY_NAMES, (name) => (a: Taped<T>) => {
      const result = base[name](a.value);
      return derive(result, [a], (g, negated) => send(a, () => UNARY_RULES[name](base, g, result, a.value), negated));
    }),
    shape: (a) => base.shape(a.value),
    constant: (value) => hold(base.constant(value)),
    tiny: hold(base.tiny),
    broadcast: (a, shape) => passThrough(base.broadcast(lift(a).value, shape), lift(a)),
    rowSum: (a) => passThrough(base.rowSum(a.value), a),
    columnSum: (a) => passThrough(base.columnSum(a.value), a),
    slice: (a, start, shape) =>
      derive(base.slice(a.value, start, shape), [a], (g, negated) => {
        const whole = base.shape(a.value);
        const zeros = (columns: number): T[] => (columns > 0 ? [base.broadcast(0, { rows: 1, columns })] : []);
        send(a, () => base.join([...zeros(start), g, ...zeros(sizeOf(whole) - start - sizeOf(shape))], whole), negated);
      }),
    join: (parts, shape) =>
      derive(
        base.join(
          parts.map(({ value }) => value),
          shape,
        ),
        parts,
        (g, negated) => {
          let start = 0;
          for (const part of parts) {
            const own = base.shape(part.value);
            send(part, () => base.slice(g, start, own), negated);
            start += sizeOf(own);
          }
        },
      ),
    apply: (map, a, direction) =>
      derive(base.apply(map, a.value, direction), [a], (g, negated) =>
        send(a, () => base.apply(map, g, direction === "forward" ? "adjoint" : "forward"), negated),
      ),
    matmul(a, b, options = {}) {
      const { transposeA = false, transposeB = false } = options;
      const product = (left: T, flipLeft: boolean, right: T, flipRight: boolean): T =>
        base.matmul(left, right, { transposeA: flipLeft, transposeB: flipRight });
      return derive(base.matmul(a.value, b.value, options), [a, b], (g, negated) => {
        send(
          a,
          () => (transposeA ? product(b.value, transposeB, g, true) : product(g, false, b.value, !transposeB)),
          negated,
        );
        send(
          b,
          () => (transposeB ? product(g, true, a.value, transposeA) : product(a.value, !transposeA, g, false)),
          negated,
        );
      });
    },
    // dZ = −Z diag(d ridge) Z gives both adjoints.
    posterior(matrix, y, ridge) {
      const active = y.active || ridge.active;
      const values = base.posterior(matrix, y.value, ridge.value);
      const results = { mean: { value: values.mean, active }, variance: { value: values.variance, active } };
      backwardSteps.push(() => {
        if (!active || !(sums.has(results.mean) || sums.has(results.variance))) return;
        const { mean, variance } = base.posteriorAdjoint(
          matrix,
          base.broadcast(ridge.value, base.shape(values.mean)),
          mapValues(results, gradientOf),
        );
        send(ridge, () => base.add(base.mul(mean, values.mean), variance), true);
        send(y, () => base.matmul(mean, base.constant(matrix), { transposeB: true }), false);
      });
      return results;
    },
    posteriorAdjoint() {
      throw new Error("The posterior has no second derivative");
    },
  };

  return {
    ops,
    hold,
    watch: (value) => ({ value, active: true }),
    fade: (a, factor) => derive(a.value, [a], (g, negated) => send(a, () => base.mul(g, factor), negated)),
    gradients(loss, watched) {
      expectShape(base.shape(loss.value), SCALAR, "The loss");
      sums = new Map([[loss, { value: base.constant(1), negated: false }]]);
      for (const step of backwardSteps.toReversed()) step();
      return mapValues(watched, gradientOf);
    },
  };
}
