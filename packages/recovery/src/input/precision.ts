/** Whether the values have been rounded to float32. Whole numbers and short fractions fit it without any rounding. */
export function isSinglePrecision(values: Float64Array): boolean {
  if (!values.every((value) => Math.fround(value) === value)) return false;
  return values.some((value) => !Number.isInteger(value) && Math.fround(value * 257) !== value * 257);
}
