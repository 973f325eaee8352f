// A study as text and JSON.
import type { CompleteTrial, FinishedTrial, Optimizer, Prediction, Space, Trial } from "@sparsetune/bayesopt";
import { aligned, countOf, printable, rounded, shorten } from "../terminal/text";
import { boundNotes } from "./bounds";
import { showValue } from "./space";

export type Status = "budget-spent" | "space-exhausted" | "interrupted";

export interface Result {
  readonly best: CompleteTrial;
  readonly recommended: Prediction;
  readonly importance: Readonly<Record<string, number>>;
  readonly status: Status;
  readonly trials: readonly Trial[];
}

const ENDINGS: Record<Status, string> = {
  "budget-spent": "",
  "space-exhausted": " Every point of the space has been tried; --noisy allows repeats.",
  interrupted: " The run was interrupted.",
};

export function finishedTrials({ trials }: Optimizer): FinishedTrial[] {
  return trials.filter((trial) => trial.status !== "pending");
}

export function conclude(optimizer: Optimizer, best: CompleteTrial, status: Status): Result {
  const withoutState = <Kind extends Trial>({ state: _, ...trial }: Kind): Kind => trial as Kind;
  const model = optimizer.model();
  return {
    best: withoutState(best),
    recommended: model.recommended,
    importance: model.importance(),
    status,
    trials: finishedTrials(optimizer).map(withoutState),
  };
}

export function countTrials(trials: readonly Trial[]): string {
  const failed = trials.filter(({ status }) => status === "failed").length;
  return `${countOf(trials.length, "trial")}${failed > 0 ? `, of which ${failed} failed` : ""}.`;
}

/** A header, a row for each parameter, and a row for the result. */
export function comparison({ best, recommended, importance }: Omit<Result, "status" | "trials">): string[][] {
  const rows = Object.keys(recommended.params).map((name) => [
    name,
    showValue(best.params[name]),
    showValue(recommended.params[name]),
    `${Math.round(100 * importance[name])}%`,
  ]);
  const expected = `${rounded(recommended.value)} (${rounded(recommended.low, 4)} to ${rounded(recommended.high, 4)})`;
  return [
    ["parameter", `best observed (trial ${best.number})`, "best predicted", "importance"],
    ...rows,
    ["(result)", rounded(best.value), expected, ""],
  ];
}

export function toText(result: Result, space: Space): string {
  const notes = boundNotes(space, result.best.params).map(printable);
  const table = aligned(comparison(result));
  return [
    countTrials(result.trials) + ENDINGS[result.status],
    "",
    table,
    ...(notes.length > 0 ? ["", ...notes] : []),
  ].join("\n");
}

/** One line for a trial that has ended. */
export function describeTrial({ number, params, ...outcome }: FinishedTrial): string {
  const point = Object.entries(params).map(([name, value]) => `${name}=${showValue(value)}`);
  const ending = outcome.status === "complete" ? rounded(outcome.value) : `failed: ${outcome.reason}`;
  return `trial ${number} (${shorten(point.join(" "), 200)}): ${ending}`;
}
