import { readFileSync } from "node:fs";
import { join } from "node:path";
import { real } from "../src";

export const fixture = (name) => JSON.parse(readFileSync(join(__dirname, "fixtures", `${name}.json`), "utf8"));

export const range = (count) => Array.from({ length: count }, (_, i) => i);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The results of `run(seed)` for the first seeds. */
export const overSeeds = (count, run) => Promise.all(range(count).map(run));

export const distinct = (trials) => new Set(trials.map(({ params }) => JSON.stringify(params))).size;

/** Each value is within the tolerance of its expected one, or of that share of it. */
export function expectClose(actual, expected, tolerance) {
  expect(actual.length).toBe(expected.length);
  const errors = Array.from(expected, (value, i) => Math.abs(actual[i] - value) / Math.max(1, Math.abs(value)));
  expect(Math.max(...errors)).toBeLessThan(tolerance);
}

export function finiteDifferences(f, x, step = 1e-5) {
  return x.map((value, k) => (f(x.with(k, value + step)) - f(x.with(k, value - step))) / (2 * step));
}

export const braninSpace = { x: real(-5, 10), y: real(0, 15) };

/** Branin's function less its minimum, which it has at x = −π, π and 3π. */
export function braninRegret({ x, y }) {
  const t = 1 / (8 * Math.PI);
  return (y - 5.1 * (x / (2 * Math.PI)) ** 2 + (5 * x) / Math.PI - 6) ** 2 + 10 * (1 - t) * (Math.cos(x) + 1);
}

export const cubeOf = (count, parameter) => Object.fromEntries(range(count).map((k) => [`x${k}`, parameter]));

/** Asks and tells `count` times. */
export function advance(optimizer, objective, count) {
  for (let i = 0; i < count; i++) {
    const trial = optimizer.ask();
    optimizer.tell(trial, objective(trial.params));
  }
  return optimizer;
}
