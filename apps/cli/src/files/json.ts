import { naming, openInput } from "./input";
import { MOST_JSON_BYTES } from "./limits";
import { readBlocks } from "./text/blocks";

/** Reads a JSON file, and makes something of it. Errors from either step name the file. */
export function readJson<Result>(path: string, interpret: (value: unknown) => Result): Promise<Result> {
  return naming(path, async () => {
    let text = "";
    for await (const block of readBlocks(await openInput(path), { mostBytes: MOST_JSON_BYTES })) text += block;
    return interpret(parse(text));
  });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const lineOf = (_: string, position: string): string => `on line ${text.slice(0, +position).split("\n").length}`;
    throw new Error(`it is not valid JSON: ${(cause as Error).message.replace(/in JSON at position (\d+).*/, lineOf)}`);
  }
}
