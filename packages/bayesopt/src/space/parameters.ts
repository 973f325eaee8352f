// A space is plain data, so the same one can be written with these functions or read from JSON.
import { expectRecord } from "../expect";

export interface RealParameter {
  readonly type: "real";
  readonly low: number;
  readonly high: number;
  readonly log?: boolean;
}

export interface IntegerParameter extends Omit<RealParameter, "type"> {
  readonly type: "integer";
}

/** What a trial can hold and still be JSON. */
export type Value = number | string | boolean | null;

export interface ChoiceParameter<Option extends Value = Value> {
  readonly type: "choice";
  readonly values: readonly Option[];
}

export type Parameter = RealParameter | IntegerParameter | ChoiceParameter;
export type Space = Readonly<Record<string, Parameter>>;

type ValueOf<P extends Parameter> = P extends ChoiceParameter<infer Option> ? Option : number;

/** One value for each parameter of a space. */
export type Params<S extends Space> = { readonly [Name in keyof S]: ValueOf<S[Name]> };

export interface RangeOptions {
  /** Search the logarithm, so that every factor of ten gets the same attention. */
  readonly log?: boolean;
}

// These only describe. The space is checked as a whole, where an error can name the parameter.

/** A number from `low` to `high`, both included. */
export function real(low: number, high: number, options: RangeOptions = {}): RealParameter {
  return { type: "real", low, high, ...spread(options) };
}

/** An integer from `low` to `high`, both included. */
export function integer(low: number, high: number, options: RangeOptions = {}): IntegerParameter {
  return { type: "integer", low, high, ...spread(options) };
}

/** One of several values that have no order. */
export function choice<const Option extends Value>(values: readonly Option[]): ChoiceParameter<Option> {
  return { type: "choice", values };
}

/** `real(1, 10, true)` would otherwise lose its third argument in silence. */
function spread(options: RangeOptions): RangeOptions {
  const fields = expectRecord(options, "A range's third argument", "{ log: true }");
  const clash = ["type", "low", "high"].find((key) => key in fields);
  if (clash) throw new TypeError(`A range's third argument has no option "${clash}"; it takes log`);
  return fields;
}
