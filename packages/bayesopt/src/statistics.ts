export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const smallest = (values: readonly number[]): number => values.reduce((a, b) => Math.min(a, b), Infinity);

export const largest = (values: readonly number[]): number => values.reduce((a, b) => Math.max(a, b), -Infinity);

/** The lower of the middle values. */
export const median = (values: readonly number[]): number => Float64Array.from(values).sort()[(values.length - 1) >> 1];

/** The indices of the values, from the smallest value up. Ties keep their order. */
export function ascending(values: readonly number[]): number[] {
  return values.map((_, i) => i).sort((a, b) => values[a] - values[b] || a - b);
}

export function pick<Item>(items: readonly Item[], indices: readonly number[]): Item[] {
  return indices.map((i) => items[i]);
}
