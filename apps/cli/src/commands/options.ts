// Options that several commands take, and the parsers of their values.
import { type Command, InvalidArgumentError, Option } from "commander";

export function numberParser(expected: string, accepts: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (Number.isNaN(value) || !accepts(value)) throw new InvalidArgumentError(`It must be ${expected}.`);
    return value;
  };
}

export const parseCount = numberParser(
  "a whole number above zero",
  (value) => Number.isSafeInteger(value) && value > 0,
);
export const parseInteger = numberParser("a whole number", Number.isSafeInteger);

/** For an option that may be given many times. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Timers overflow past 24 days. */
export const MOST_SECONDS = 2_000_000;

export const jsonOption = (): Option => new Option("--json", "print the result as JSON");

export const plotOption = (): Option => new Option("--plot <file>", "draw the result, as .png or .svg");

export const noiseOption = (): Option =>
  new Option("--noise-variance <number>", "the noise's variance, if it is known (default: estimated)").argParser(
    numberParser("a number from zero up", (value) => value >= 0 && value < Infinity),
  );

export const signalsInOption = (): Option =>
  new Option("--signals-in <side>", "how the signals lie in a square array").choices(["rows", "columns"]);

export function withTextOptions(command: Command): Command {
  return command
    .optionsGroup("Text files:")
    .addOption(
      new Option("--delimiter <mark>", "what separates cells (default: detected)").choices([
        ",",
        ";",
        "|",
        "tab",
        "space",
      ]),
    )
    .addOption(new Option("--decimal <mark>", "the decimal mark (default: detected)").choices(["point", "comma"]))
    .option("--encoding <name>", "for a file that is not Unicode, such as windows-1252");
}

/** How `simulate` and `train` draw signals. */
export function withSignalOptions(command: Command): Command {
  return command
    .addOption(
      new Option("--law <name>", "the law of the non-zero coefficients")
        .choices(["gaussian", "signs", "heavy-tailed"])
        .default("gaussian"),
    )
    .option(
      "--sparsity <share>",
      "the share of coefficients that are not zero",
      numberParser("above 0 and at most 1", (value) => value > 0 && value <= 1),
      0.1,
    )
    .option(
      "--snr <decibels>",
      "the signal-to-noise ratio; Infinity adds no noise",
      numberParser("a number from -300 up", (value) => value >= -300),
      30,
    )
    .option("--seed <integer>", "the same seed gives the same draws", parseInteger, 1);
}

/** How `optimize` and `worker` run a program. */
export function withProgramOptions(command: Command): Command {
  return command
    .hook("preAction", ({ processedArgs }) => expectAtEnd(processedArgs.at(-1)))
    .option(
      "--timeout <seconds>",
      "stop a trial after this long, and record it as failed",
      numberParser(`above 0 and at most ${MOST_SECONDS} seconds`, (value) => value > 0 && value <= MOST_SECONDS),
    )
    .option("--verbose", "copy the program's own output to standard error");
}

/** With no --, a program's own --seed or --verbose would be taken from it in silence. */
function expectAtEnd(program: readonly string[]): void {
  if (program.every((word, k) => word === process.argv.at(k - program.length))) return;
  throw new Error(`the program, from "${program[0]}" on, must come last and after --`);
}

export const queueOption = (description: string): Option => new Option("--queue <redis://host>", description);

export const queueNameOption = (): Option =>
  new Option("--queue-name <name>", "keeps runs that share a Redis apart").default("sparsetune").argParser((name) => {
    if (/^[\w.-]+$/.test(name)) return name;
    throw new InvalidArgumentError("It may hold only letters, digits, points, hyphens and underscores.");
  });

export function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
