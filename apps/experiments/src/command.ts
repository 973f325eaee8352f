import { type Command, InvalidArgumentError } from "commander";

/** Runs a command. A failure prints one line, without a stack trace. */
export async function runCommand(command: Command): Promise<void> {
  try {
    await command.parseAsync();
  } catch (error) {
    command.error(`error: ${(error as Error).message}`);
  }
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above zero.");
  return Number(text);
}
