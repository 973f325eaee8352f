import { expectRecord } from "../expect";
import type { Point } from "../gp/workspace";
import { type Axis, toAxis } from "./axis";
import type { Params, Space } from "./parameters";

const MAX_PARAMETERS = 200;

/** A checked space, which turns parameters into the model's points and back. */
export class Domain<S extends Space = Space> {
  /** Every parameter, in the space's order. */
  readonly parameters: readonly Axis[];
  /** The parameters that can vary: one for each coordinate of a point. */
  readonly axes: readonly Axis[];
  readonly categorical: readonly boolean[];
  /** How many points there are. */
  readonly size: number;

  constructor(space: S) {
    const entries = Object.entries(expectRecord(space, "The space", "{ x: real(0, 1) }"));
    if (entries.length === 0) throw new RangeError("The space has no parameters");
    if (entries.length > MAX_PARAMETERS) {
      throw new RangeError(`The space has ${entries.length} parameters, and the limit is ${MAX_PARAMETERS}`);
    }
    this.parameters = entries.map(([name, parameter]) => toAxis(name, parameter));
    this.axes = this.parameters.filter(({ size }) => size > 1);
    this.categorical = this.axes.map(({ type }) => type === "choice");
    this.size = this.axes.reduce((product, { size }) => product * size, 1);
  }

  /** Checks a caller's parameters, which errors call `label`. */
  encode(params: unknown, label: string): Point {
    const given = expectRecord(params, label, "{ x: 0.5 }");
    const point = this.parameters.map((axis) => axis.encode(given[axis.name], `${label}.${axis.name}`));
    const stranger = Object.keys(given).find((key) => !this.parameters.some(({ name }) => name === key));
    if (stranger !== undefined) throw new RangeError(`${label} has "${stranger}", which is not in the space`);
    return point.filter((_, k) => this.parameters[k].size > 1);
  }

  decode(point: Point): Params<S> {
    let k = 0;
    const entries = this.parameters.map((axis) => [axis.name, axis.decode(axis.size > 1 ? point[k++] : 0)]);
    return Object.freeze(Object.fromEntries(entries));
  }

  /** The point that a trial suggested here would have, after rounding to real parameters. */
  settle(point: Point): Point {
    return this.axes.map((axis, k) => axis.encode(axis.decode(point[k]), axis.name));
  }

  /** Point number `index` of a finite space. */
  enumerate(index: number): Point {
    let rest = index;
    return this.axes.map((axis) => {
      const digit = rest % axis.size;
      rest = Math.floor(rest / axis.size);
      return axis.move(0, digit);
    });
  }
}

/** Equal for equal points. */
export const keyOf = (point: Point): string => point.join();
