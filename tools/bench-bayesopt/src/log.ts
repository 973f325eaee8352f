import type { Run, SuggestionTime } from "./measure";

export const CONTENDERS = ["sparsetune", "optuna-gp", "random", "textbook"] as const;
export type ContenderName = (typeof CONTENDERS)[number];

/** A whole run on a problem, or one suggestion after `size` trials. */
export type Job = { readonly contender: ContenderName; readonly seed: number } & (
  | { readonly problem: string; readonly size?: undefined }
  | { readonly size: number; readonly problem?: undefined }
);

/** One line of the log. */
export type Measurement = Job & Partial<Run & SuggestionTime>;

export const keyOf = ({ contender, problem, size, seed }: Job): string => `${contender} ${problem ?? size} ${seed}`;

/** A line with no line break after it was cut short, and is dropped. */
export function parseLog(text: string): Measurement[] {
  const lines = text.split("\n").slice(0, -1);
  return lines.map((line, i) => {
    try {
      return JSON.parse(line);
    } catch {
      throw new SyntaxError(`Line ${i + 1} of the log is not JSON`);
    }
  });
}
