import { Optimizer, type Params, type Space } from "@sparsetune/bayesopt";
import { readJson } from "../files/json";
import { rounded } from "../terminal/text";

export function readSpace(path: string): Promise<Space> {
  return readJson(path, expectSpace);
}

export function expectSpace(space: unknown): Space {
  new Optimizer(space as Space);
  return space as Space;
}

export function expectInside(space: Space, params: Params<Space>): void {
  new Optimizer(space).tell({ params }, 0);
}

/** Equal for spaces that differ only in how they were written. */
export function keyOfSpace(space: Space): string {
  const parameters = Object.entries(space).map(([name, parameter]) =>
    JSON.stringify(
      parameter.type === "choice"
        ? [name, parameter.values.map((value) => JSON.stringify(value)).sort()]
        : [name, parameter.type, parameter.low, parameter.high, parameter.log ?? false],
    ),
  );
  return parameters.sort().join();
}

export function showValue(value: Params<Space>[string]): string {
  return typeof value === "number" && !Number.isInteger(value) ? rounded(value) : String(value);
}
