import type { Space } from "@sparsetune/bayesopt";
import { all, create, type MathNode } from "mathjs";
import { messageOf } from "../terminal/exit";
import { listOf, shorten } from "../terminal/text";
import type { Evaluator } from "./evaluator";

export function formulaEvaluator(formula: string, space: Space): Evaluator {
  // So that the root of a negative number is NaN, and not complex.
  const math = create(all, { predictable: true });
  // mathjs turns text into numbers to compare it, so act == "relu" would fail.
  const compare = math.equal;
  const equal = (a: number, b: number): unknown =>
    [a, b].some((value) => typeof value === "string") ? a === b : compare(a, b);
  math.import({ equal, unequal: (a: number, b: number) => math.not(equal(a, b) as number) }, { override: true });

  let tree: MathNode;
  try {
    tree = math.parse(formula);
  } catch (cause) {
    throw new Error(`--formula: ${messageOf(cause)}${formula.includes("**") ? ". Write a power as x^2" : ""}`);
  }
  const known = new Set(Object.keys(space));
  const used = new Set<string>();
  tree.traverse((node) => {
    if (math.isAssignmentNode(node)) known.add(node.name);
    if (math.isFunctionAssignmentNode(node)) for (const name of [node.name, ...node.params]) known.add(name);
    if (math.isSymbolNode(node)) used.add(node.name);
  });
  const unknown = [...used].filter((name) => !known.has(name) && !(name in math));
  if (unknown.length > 0) {
    throw new Error(`--formula uses ${listOf(unknown)}, but the space has only ${listOf(Object.keys(space))}`);
  }

  const compiled = tree.compile();
  return {
    async evaluate({ params }) {
      try {
        const result = compiled.evaluate(new Map(Object.entries(params)));
        const value = math.isResultSet(result) ? result.entries.at(-1) : result;
        return Number.isFinite(value) ? { value } : { reason: `The formula gave ${shorten(String(value), 80)}` };
      } catch (cause) {
        return { reason: messageOf(cause) };
      }
    },
  };
}
