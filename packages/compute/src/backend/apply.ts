import type { Application } from "../graph";

/** Applies a host's map to each row of `values`. */
export function applyToRows({ map, direction }: Application, values: Float64Array): Float64Array {
  const [from, to] = direction === "forward" ? [map.columns, map.rows] : [map.rows, map.columns];
  const rows = values.length / from;
  const applyTo = (row: Float64Array): Float64Array => {
    const result = map[direction](row);
    if (result.length === to) return result;
    throw new RangeError(`The map must give ${to} values, but it gave ${result.length}`);
  };
  if (rows === 1) return applyTo(values);
  const results = new Float64Array(rows * to);
  for (let row = 0; row < rows; row++) results.set(applyTo(values.slice(row * from, (row + 1) * from)), row * to);
  return results;
}
