// Checks of callers' options, shared by every package so that their errors read alike.
import { describe } from "./input";

export interface Bounds {
  readonly min?: number;
  readonly max?: number;
  /** An exclusive lower bound. */
  readonly above?: number;
  readonly integer?: boolean;
}

export function expectNumber(value: unknown, name: string, bounds: Bounds = {}): number {
  const { min = -Infinity, max = Infinity, above = -Infinity, integer = false } = bounds;
  const isKind = integer ? Number.isSafeInteger : Number.isFinite;
  if (typeof value === "number" && isKind(value) && value >= min && value <= max && value > above) return value;
  const limits = [
    min > -Infinity && `at least ${min}`,
    above > -Infinity && `above ${above}`,
    max < Infinity && `at most ${max}`,
  ];
  const expected = [integer ? "an integer" : "a finite number", limits.filter(Boolean).join(" and ")];
  const Kind = typeof value === "number" ? RangeError : TypeError;
  throw new Kind(`${name} must be ${expected.filter(Boolean).join(", ")}, but it is ${describe(value)}`);
}

export function expectCount(value: unknown, name: string): number {
  return expectNumber(value, name, { min: 1, integer: true });
}

export function expectFlag(value: unknown, name: string): boolean {
  if (typeof value === "boolean") return value;
  throw new TypeError(`${name} must be true or false, but it is ${describe(value)}`);
}

export function expectChoice<const Choice extends string>(
  value: unknown,
  name: string,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const expected = choices.map((choice) => `"${choice}"`).join(" or ");
  throw new RangeError(`${name} must be ${expected}, but it is ${describe(value)}`);
}

/** Refuses a misspelt option, which would otherwise be ignored in silence. */
export function expectOptions(options: unknown, owner: string, known: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new TypeError(`The options of ${owner} must be an object, but they are ${describe(options)}`);
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new TypeError(`${owner} has no option "${unknown}"; it takes ${known.join(", ")}`);
}
