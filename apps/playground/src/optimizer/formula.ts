import { type MathNode, parse } from "mathjs/number";

// Only arithmetic on single numbers is let through, so no formula can loop or fill the memory.
const FUNCTIONS =
  "abs acos asin atan cbrt ceil cos cosh exp floor log log10 log2 max min mod pow round sign sin sinh sqrt tan tanh".split(
    " ",
  );
const VALUES = ["x", "e", "pi", "tau"];
const SYNTAX = ["Constant", "Symbol", "Operator", "Function", "Parenthesis", "Conditional", "Relational"];

/** A typed formula as a function of x, which gives NaN where it has no real value. */
export function compileFormula(text: string): (x: number) => number {
  if (text.trim() === "") throw new Error("Type a formula in x, such as sin(3x) + x^2.");
  const tree = read(text);
  tree.traverse(expectArithmetic);
  const compiled = tree.compile();
  return (x) => {
    try {
      return Number(compiled.evaluate({ x }));
    } catch (error) {
      // Wrong arguments are wrong for every x. Other errors, such as that of (-1)!, belong to one point.
      if (error instanceof TypeError) throw error;
      return Number.NaN;
    }
  };
}

function read(text: string): MathNode {
  try {
    return parse(text);
  } catch (cause) {
    const hint = text.includes("**") ? " Write a power as x^2." : "";
    throw new Error(`The formula cannot be read: ${(cause as Error).message}.${hint}`);
  }
}

function expectArithmetic(node: MathNode, path: string | null): void {
  const { type, name = "", value = 0 } = node as MathNode & { name?: string; value?: unknown };
  if (!SYNTAX.includes(type.replace("Node", "")) || typeof value !== "number")
    throw new Error("A formula is one expression of numbers, x, operators and functions, such as sin(3x) + x^2.");
  if (type !== "SymbolNode") return;
  if (path === "fn") {
    if (VALUES.includes(name)) throw new Error(`${name} is not a function. Write a product as ${name} * (…).`);
    if (!FUNCTIONS.includes(name)) throw new Error(`There is no function ${name}. There are ${FUNCTIONS.join(", ")}.`);
  } else if (!VALUES.includes(name)) {
    throw new Error(
      FUNCTIONS.includes(name) ? `Write ${name}(x), with brackets.` : `${name} is unknown: the variable is x.`,
    );
  }
}
