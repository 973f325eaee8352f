import { stripVTControlCharacters } from "node:util";
import type { Evaluator, Outcome } from "../optimize/evaluator";
import { messageOf } from "../terminal/exit";
import { quote, shorten, withoutPasswords } from "../terminal/text";
import { fillIn } from "./arguments";
import { type Ending, execute } from "./execute";

export interface ProgramOptions {
  readonly timeout?: number;
  readonly verbose?: boolean;
}

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

export function programEvaluator(command: readonly string[], { timeout, verbose }: ProgramOptions): Evaluator {
  const { SPARSETUNE_REDIS_PASSWORD: _, ...inherited } = process.env;
  return {
    async evaluate({ number, params }, signal) {
      signal.throwIfAborted();
      const env = { ...inherited, SPARSETUNE_TRIAL: String(number), SPARSETUNE_PARAMS: JSON.stringify(params) };
      const ending = await execute(fillIn(command, params), { env, signal, timeout, verbose }).catch((cause) => {
        throw new Error(`the program cannot be started: ${messageOf(cause)}`);
      });
      if (!ending.wasStopped) return outcomeOf(ending);
      signal.throwIfAborted();
      return { reason: `Timed out after ${timeout} s` };
    },
  };
}

function outcomeOf({ code, killedBy, stdout, stderr }: Ending): Outcome {
  if (code !== 0) {
    const lines = linesOf(stderr.trim() === "" ? stdout : stderr);
    // Python ends on its error's message, but Node and Java print a stack below it.
    const cause = lines.findLast((line) => /^[\w.]*(error|exception)\b/i.test(line)) ?? lines.at(-1);
    const ending = killedBy ? `Killed by ${killedBy}` : `Exit code ${code}`;
    return { reason: cause ? `${ending}: ${shorten(withoutPasswords(cause), 300)}` : ending };
  }
  const last = linesOf(stdout).at(-1);
  if (last === undefined) return { reason: "The program printed nothing on standard output" };
  if (NUMBER.test(last) && Number.isFinite(Number(last))) return { value: Number(last) };
  return { reason: `The last line, ${quote(withoutPasswords(last))}, is not a finite number` };
}

/** The lines that are not blank, as a terminal would show them. */
function linesOf(text: string): string[] {
  const lines = stripVTControlCharacters(text).split(/[\r\n]+/);
  return lines.map((line) => line.trim()).filter((line) => line !== "");
}
