import { describe, expectChoice, expectFlag, expectNumber, expectOptions } from "@sparsetune/linalg";
import { clamp } from "../box";
import { expectArray, expectRecord } from "../expect";
import type { Parameter, Value } from "./parameters";

/** One parameter as the model sees it: a range becomes a coordinate in [0, 1], and a choice its index. */
export interface Axis {
  readonly name: string;
  readonly type: Parameter["type"];
  /** How many values it has; Infinity for a real range with any width. */
  readonly size: number;
  /** The coordinate of a caller's value. Errors call the value `label`. */
  encode(value: unknown, label: string): number;
  /** The value nearest to a coordinate. */
  decode(coordinate: number): Value;
  /** The coordinate of the value that lies a share in [0, 1] of the way through. */
  at(share: number): number;
  /** The coordinate of the value `steps` after the one nearest to a coordinate. A real has no steps. */
  move(coordinate: number, steps: number): number;
}

export function toAxis(name: string, parameter: unknown): Axis {
  const label = `Parameter "${name}"`;
  const fields = expectRecord(parameter, label, 'real(0, 1) or {"type": "real", "low": 0, "high": 1}');
  const type = expectChoice(fields.type, `${label}: type`, ["real", "integer", "choice"]);
  expectOptions(fields, label, type === "choice" ? ["type", "values"] : ["type", "low", "high", "log"]);
  if (type === "choice") return choiceAxis(name, toOptions(fields.values, `${label}: values`));

  const integer = type === "integer";
  const log = expectFlag(fields.log ?? false, `${label}: log`);
  const low = expectNumber(fields.low, `${label}: low`, { integer });
  const high = expectNumber(fields.high, `${label}: high`, { integer });
  if (low > high) throw new RangeError(`${label}: low is ${low}, which is above high, ${high}`);
  if (log && low <= 0) throw new RangeError(`${label}: a log range must lie above 0, but low is ${low}`);
  if (high - low === Infinity) throw new RangeError(`${label}: the range is too wide for its width to be a number`);
  // Over so narrow a range the logarithm is straight, and its rounding would merge neighbouring values.
  return rangeAxis(name, type, low, high, log && high > low * (1 + 1e-6));
}

function rangeAxis(name: string, type: "real" | "integer", low: number, high: number, log: boolean): Axis {
  const integer = type === "integer";
  const scale = log ? Math.log : (value: number): number => value;
  // Each integer owns the half unit on either side, so that the ends are as likely as the rest.
  const margin = integer ? 0.5 : 0;
  const start = scale(low - margin);
  const width = scale(high + margin) - start;
  const place = (value: number): number => (width > 0 ? clamp((scale(value) - start) / width, 0, 1) : 0);

  function decode(coordinate: number): number {
    if (coordinate <= 0 || coordinate >= 1) return coordinate <= 0 ? low : high;
    const value = log ? Math.exp(start + coordinate * width) : start + coordinate * width;
    // Adding 0 turns −0, which JSON cannot keep, into 0.
    return clamp(integer ? Math.round(value) : value, low, high) + 0;
  }

  const move = (coordinate: number, steps: number): number =>
    integer ? place(clamp(decode(coordinate) + steps, low, high)) : coordinate;
  return {
    name,
    type,
    size: integer || low === high ? high - low + 1 : Infinity,
    encode: (value, label) => place(expectNumber(value, label, { min: low, max: high, integer })),
    decode,
    at: (share) => move(share, 0),
    move,
  };
}

/** How many of a choice's values an error lists. */
const MAX_SHOWN = 20;

function choiceAxis(name: string, options: readonly Value[]): Axis {
  const size = options.length;
  return {
    name,
    type: "choice",
    size,
    encode(value, label) {
      const index = options.indexOf(value as Value);
      if (index >= 0) return index;
      const shown =
        options
          .slice(0, MAX_SHOWN)
          .map((option) => JSON.stringify(option))
          .join(", ") + (size > MAX_SHOWN ? ", …" : "");
      throw new RangeError(`${label} must be one of ${shown}, but it is ${describe(value)}`);
    },
    decode: (index) => options[index],
    at: (share) => Math.min(Math.floor(share * size), size - 1),
    move: (index, steps) => (index + steps + size) % size,
  };
}

function toOptions(values: unknown, label: string): Value[] {
  const options = new Set<unknown>();
  for (const value of expectArray(values, label)) {
    if (!(value === null || typeof value === "string" || typeof value === "boolean" || Number.isFinite(value))) {
      throw new TypeError(`${label} must be strings, finite numbers, booleans or null, but one is ${describe(value)}`);
    }
    if (options.has(value)) throw new RangeError(`${label} holds ${JSON.stringify(value)} twice`);
    options.add(value);
  }
  if (options.size === 0) throw new RangeError(`${label} is empty`);
  return [...options] as Value[];
}
