import type { Arithmetic, BinaryName, UnaryName } from "./arithmetic";

/** The gradient of an operand, given the result's gradient g. It is summed to the operand's shape afterwards. */
type UnaryRule = <T>(ops: Arithmetic<T>, g: T, result: T, a: T) => T;
type BinaryRule = <T>(ops: Arithmetic<T>, g: T, result: T, a: T, b: T) => T;

export const UNARY_RULES: Record<UnaryName, UnaryRule> = {
  sqrt: ({ mul, div }, g, result) => div(mul(g, 0.5), result),
  exp: ({ mul }, g, result) => mul(g, result),
  log: ({ div }, g, _, a) => div(g, a),
  tanh: ({ mul, sub }, g, result) => mul(g, sub(1, mul(result, result))),
};

/** One operand's rule. `negated` gives the gradient with its sign reversed, which saves the tape a pass. */
export interface OperandRule {
  readonly rule: BinaryRule;
  readonly negated?: boolean;
}

const unchanged: BinaryRule = (_, g) => g;

/** The rules for the first and the second operand. At a tie, `max` and `min` follow the first. */
export const BINARY_RULES: Record<BinaryName, readonly OperandRule[]> = {
  add: [{ rule: unchanged }, { rule: unchanged }],
  sub: [{ rule: unchanged }, { rule: unchanged, negated: true }],
  mul: [{ rule: ({ mul }, g, _, _a, b) => mul(g, b) }, { rule: ({ mul }, g, _, a) => mul(g, a) }],
  div: [
    { rule: ({ div }, g, _, _a, b) => div(g, b) },
    // Not g a / b², whose b² can overflow.
    { rule: ({ mul, div }, g, result, _a, b) => mul(div(g, b), result), negated: true },
  ],
  max: [
    { rule: ({ mul, sub, greater }, g, _, a, b) => mul(g, sub(1, greater(b, a))) },
    { rule: ({ mul, greater }, g, _, a, b) => mul(g, greater(b, a)) },
  ],
  min: [
    { rule: ({ mul, sub, greater }, g, _, a, b) => mul(g, sub(1, greater(a, b))) },
    { rule: ({ mul, greater }, g, _, a, b) => mul(g, greater(a, b)) },
  ],
  greater: [],
};
