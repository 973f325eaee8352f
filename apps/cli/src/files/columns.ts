import { listOf, quote } from "../terminal/text";

/** Which columns a command reads, by name. */
export interface Choice {
  /** These must be there, and come last, in this order. */
  readonly wanted: readonly string[];
  /** If this is given, all the other columns are read too, but for those that it names. */
  readonly allBut?: readonly string[];
  /** These are kept as text. */
  readonly copy?: readonly string[];
}

export function unnamed(index: number): string {
  return `column${index + 1}`;
}

/** Equal for names that differ only in case, spacing, or the way that an accent is stored. */
export function looseName(name: string): string {
  return name
    .trim()
    .toUpperCase()
    .normalize()
    .replace(/^#\s*/, "")
    .replace(/[\s_]+/g, " ");
}

/** The indices of the chosen columns. One with no name is not there to be chosen. */
export function chooseColumns(
  names: readonly (string | undefined)[],
  { wanted, allBut, copy = [] }: Choice,
): { numeric: number[]; copied: number[] } {
  const [exact, loose] = [indicesBy(names, (name) => name), indicesBy(names, looseName)];
  const matches = (name: string): number[] | undefined => exact.get(name) ?? loose.get(looseName(name));
  const expectAll = (sought: readonly string[]): readonly string[] => {
    const absent = sought.filter((name) => !matches(name));
    if (absent.length === 0) return sought;
    throw new Error(`it has no column ${listOf(absent, 5)}. Its columns are ${listOf([...exact.keys()])}`);
  };
  const only = (name: string): number => {
    const [first, second] = matches(name) as number[];
    if (second === undefined) return first;
    throw new Error(`columns ${first + 1} and ${second + 1} are both called ${quote(name)}. Rename one`);
  };

  const last = expectAll(wanted).map(only);
  if (new Set(last).size < last.length) {
    const twins = wanted.filter((_, k) => last.indexOf(last[k]) !== last.lastIndexOf(last[k]));
    throw new Error(`it needs a column for each of ${listOf(twins)}, with exactly that name`);
  }
  const dropped = expectAll((allBut ?? []).flatMap((name) => (matches(name) ? name : name.split(","))));
  const taken = new Set([...last, ...dropped.flatMap((name) => matches(name) as number[])]);
  const others = allBut ? names.flatMap((name, j) => (name === undefined || taken.has(j) ? [] : only(name))) : [];
  return { numeric: [...others, ...last], copied: expectAll(copy).map(only) };
}

function indicesBy(names: readonly (string | undefined)[], keyOf: (name: string) => string): Map<string, number[]> {
  const indices = new Map<string, number[]>();
  for (const [j, name] of names.entries()) {
    if (name !== undefined && !indices.get(keyOf(name))?.push(j)) indices.set(keyOf(name), [j]);
  }
  return indices;
}
