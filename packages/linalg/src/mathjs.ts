// mathjs's values are known by their shape, so that no library depends on mathjs.

/** What is needed of a mathjs matrix. */
export interface MathjsMatrix {
  toArray(): unknown;
}

/** A mathjs matrix as nested arrays, and a list of mathjs vectors as rows. Anything else is returned as it is. */
export function unwrapMathjs(input: unknown): unknown {
  if (isMathjsMatrix(input)) return input.toArray();
  if (!Array.isArray(input) || !isMathjsMatrix(input[0])) return input;
  return input.map((entry) => (isMathjsMatrix(entry) ? flattenVector(entry.toArray() as unknown[]) : entry));
}

/** How an error message shows a mathjs scalar that stands where a number should. */
export function describeMathjs(value: object): string | undefined {
  const { type } = value as { type?: unknown };
  if (type === "Complex") return `the complex number ${value}`;
  if (type === "BigNumber" || type === "Fraction") return `a mathjs ${type}, which math.number converts`;
  return type === "Unit" ? "a mathjs Unit, which its toNumber converts" : undefined;
}

function isMathjsMatrix(input: unknown): input is MathjsMatrix {
  return typeof (input as Partial<MathjsMatrix> | null | undefined)?.toArray === "function";
}

/** A wider matrix keeps its rows, so that it is refused and not read as one long vector. */
function flattenVector(rows: unknown[]): unknown[] {
  const values = rows.flat();
  return rows.length === 1 || values.length === rows.length ? values : rows;
}
