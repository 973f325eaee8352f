import { describe } from "@sparsetune/linalg";

export function expectFunction(value: unknown, name: string): void {
  if (typeof value !== "function") throw new TypeError(`${name} must be a function, but it is ${describe(value)}`);
}

export function expectRecord(value: unknown, name: string, example: string): Readonly<Record<string, unknown>> {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Record<string, unknown>;
  throw new TypeError(`${name} must be an object such as ${example}, but it is ${describe(value)}`);
}

export function expectArray(value: unknown, name: string): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw new TypeError(`${name} must be an array, but it is ${describe(value)}`);
}
