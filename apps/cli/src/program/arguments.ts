// Puts a trial's values in place of the {name}s in a command.
import type { Task } from "../optimize/evaluator";
import { note } from "../terminal/print";
import { listOf } from "../terminal/text";

const PLACEHOLDER = /\{([^{}]+)\}/g;
/** {name} or key={name} can be nothing but a placeholder. Other braces may belong to a script or to JSON. */
const BARE_PLACEHOLDER = /^(?:[\w.+-]+=)?\{([\p{L}_][\p{L}\d_.-]*)\}$/u;

/** The program's own name is never filled in, and a value's braces are not filled in again. */
export function fillIn([program, ...rest]: readonly string[], params: Task["params"]): string[] {
  const fill = (whole: string, name: string): string => (Object.hasOwn(params, name) ? String(params[name]) : whole);
  return [program, ...rest.map((argument) => argument.replace(PLACEHOLDER, fill))];
}

/** What is wrong with a command's placeholders, for parameters with these names. */
export function placeholderFault([program, ...rest]: readonly string[], names: readonly string[]): string | undefined {
  if (names.some((name) => program.includes(`{${name}}`))) {
    return "the program's name cannot hold a parameter. Write the program and each argument as separate words";
  }
  const unknown = rest
    .map((argument) => BARE_PLACEHOLDER.exec(argument)?.[1])
    .find((name) => name && !names.includes(name));
  return unknown && `the command has {${unknown}}, but the parameters are ${listOf(names)}`;
}

export function expectPlaceholders(command: readonly string[], names: readonly string[]): void {
  const fault = placeholderFault(command, names);
  if (fault) throw new Error(fault);
  const unused = names.filter((name) => !command.some((argument) => argument.includes(`{${name}}`)));
  if (unused.length > 0) {
    note(`The command has no {placeholder} for ${listOf(unused)}, so the program must read SPARSETUNE_PARAMS.`);
  }
}
